#pragma once

#include "grading/material.hpp"
#include "run/program.hpp"

namespace fourcheck {

/// Plays, judges, shrinks, confirms and scores a built program, and adds all that to `report`.
void assess(const Spec& spec, const GradingOptions& options, const Material& material, const Source& source,
            const Program& program, int jobs, Report& report);

/// Fills in a report for a submission that could not be run: every case is skipped and earns nothing.
void skip_everything(const Spec& spec, const Material& material, const LanguageSpec* language,
                     Report& report);

}  // namespace fourcheck
