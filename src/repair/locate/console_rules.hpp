#pragma once

#include "repair/locate/run_tracer.hpp"
#include "repair/locate/scene.hpp"

namespace fourcheck::locate {

/// For any finding of a console lab. docs/lines.md says what is named, and on what evidence. Throws
/// OutOfTime.
Leads locate_in_run(const Outline& outline, RunTracer& tracer, const Finding& finding);

}  // namespace fourcheck::locate
