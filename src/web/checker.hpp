#pragma once

#include "grading/grader.hpp"
#include "web/pyodide_platform.hpp"
#include "web/site_lab.hpp"

namespace fourcheck::web {

/// The core's side of a site: it answers the page, by way of the worker.
class Checker {
 public:
  /// `lab` is from `site_lab`, with the name and version of the worker's `python` added.
  Checker(const Message& lab, AskWorker ask);

  /// Does what `head.do` names:
  ///
  ///     open    `listing`, see `read_dropped_files`      the work, see `work_from`
  ///     check   the work                                 `report` as JSON and `page` as HTML
  ///     play    the work, `arguments` and `lines`        the fields of a `LiveRun`
  ///
  /// If it cannot, the answer is a `problem` in sentences, and `lacks` says whether the browser is to blame.
  Message answer(const Message& request);

 private:
  Message check(const Submission& submission);
  /// Shows the page a first finding, from the written cases alone.
  void look_quickly(const Submission& submission);
  Message play(const Message& request);
  void tell(Json news) const;

  AskWorker ask_;
  LoadedLab lab_;
  PyodidePlatform platform_;
  Grader grader_;
  std::optional<Grader> quick_grader_;
};

}  // namespace fourcheck::web
