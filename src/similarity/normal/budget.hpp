#pragma once

// A few lines can make a pass copy or walk terms without end, as `++++++i` or nested `finally` do. So all
// such work on a thread is counted, which unlike timing it gives the same result on every run.
namespace fourcheck::normal {

struct TooTangled {};

/// The work that this thread may still do on one program.
class Budget {
 public:
  /// Enough for a plain program of the largest size, and for little over 100 MB of terms.
  Budget() { left_ = 40'000'000; }
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;
  ~Budget() { left_ = k_unlimited; }

  /// Throws TooTangled.
  static void spend(long long work = 1) {
    if ((left_ -= work) < 0) throw TooTangled();
  }

  /// What something costs that also takes memory.
  static constexpr long long k_to_keep = 30;

 private:
  static constexpr long long k_unlimited = 1LL << 62;
  static inline thread_local long long left_ = k_unlimited;
};

/// A member that makes each copy of its owner cost.
struct Metered {
  Metered() = default;
  Metered(const Metered& /*other*/) { Budget::spend(Budget::k_to_keep); }
  Metered(Metered&&) = default;
  Metered& operator=(const Metered& /*other*/) {
    Budget::spend(Budget::k_to_keep);
    return *this;
  }
  Metered& operator=(Metered&&) = default;
  bool operator==(const Metered&) const = default;
};

}  // namespace fourcheck::normal
