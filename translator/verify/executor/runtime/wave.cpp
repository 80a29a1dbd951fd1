// Decides which lanes of a wavefront meet, and computes their shuffles and votes.
#include "block.h"

namespace xlate_executor {

int comparePositions(const Thread &a, const Thread &b) {
  const Step *left = a.positionBegin(), *right = b.positionBegin();
  for (; left != a.positionEnd && right != b.positionEnd; ++left, ++right) {
    if (left->site != right->site)
      return left->site < right->site ? -1 : 1;
    if (left->iteration != right->iteration)
      return left->iteration < right->iteration ? -1 : 1;
  }
  return (left != a.positionEnd) - (right != b.positionEnd);
}

namespace {

using Lanes = uint64_t;

constexpr unsigned kPollsBeforeOvertaking = 256;

Lanes bit(unsigned lane) { return Lanes(1) << lane; }
unsigned lowest(Lanes lanes) { return __builtin_ctzll(lanes); }

template <class Visit> void forEach(Lanes lanes, Visit visit) {
  for (; lanes; lanes &= lanes - 1)
    visit(lowest(lanes));
}

class Wave {
public:
  Wave(Thread *lanes, unsigned count, uint64_t *gathered)
      : lanes_(lanes), count_(count), gathered_(gathered) {}

  Released release() {
    Lanes inStep = 0, atOp = 0, masked = 0;
    for (unsigned lane = 0; lane < count_; ++lane) {
      const State state = lanes_[lane].state;
      live_ |= Lanes(state != State::Exited) << lane;
      inStep |= Lanes(state == State::InStep) << lane;
      atOp |= Lanes(state == State::AtLaneOp) << lane;
      masked |= Lanes(state == State::AtLaneOp && lanes_[lane].hasMask) << lane;
    }
    if (releaseByMask(masked))
      return Released::Lanes;
    atOp &= ~masked;
    if (!(atOp | inStep))
      return Released::Nobody;
    const Lanes group = furthestBehind(atOp | inStep);
    if (group & inStep)
      return step(group, inStep, atOp);
    complete(group);
    return Released::Lanes;
  }

private:
  Released step(Lanes group, Lanes inStep, Lanes atOp) {
    bool spinning = false, starving = false;
    forEach(group, [&](unsigned lane) {
      spinning |= lanes_[lane].isSpinning();
      starving |= lanes_[lane].repeatedPolls >= kPollsBeforeOvertaking;
    });
    // The write that they wait for may have to come from a lane that is ahead of them. On AMD, a
    // shuffle or vote cannot go on without lanes that may yet come to it.
    if (starving && atOp && running.config.isCuda)
      complete(furthestBehind(atOp));
    forEach(starving ? inStep : group, [&](unsigned lane) { lanes_[lane].state = State::Ready; });
    return spinning ? Released::SpinningLanes : Released::LanesInStep;
  }

  // Every lane waits somewhere, so no other can still come to the earliest of those places.
  Lanes furthestBehind(Lanes candidates) const {
    Lanes group = bit(lowest(candidates));
    forEach(candidates & ~group, [&](unsigned lane) {
      const int order = comparePositions(lanes_[lane], lanes_[lowest(group)]);
      if (order <= 0)
        group = order < 0 ? bit(lane) : group | bit(lane);
    });
    return group;
  }

  Lanes alike(Lanes candidates) const {
    const Thread &first = lanes_[lowest(candidates)];
    Lanes group = 0;
    forEach(candidates, [&](unsigned lane) {
      group |= Lanes(lanes_[lane].op == first.op && lanes_[lane].mask == first.mask) << lane;
    });
    return group;
  }

  // CUDA: lanes meet when all that a mask names, and that have not exited, wait in the same kind
  // of operation with that mask. They need not be at the same place.
  bool releaseByMask(Lanes waiting) {
    bool released = false;
    while (waiting) {
      const Lanes group = alike(waiting), mask = lanes_[lowest(group)].mask;
      if (group == (mask & live_)) {
        complete(group);
        released = true;
      }
      waiting &= ~group;
    }
    return released;
  }

  void complete(Lanes group) {
    Lanes result = 0;
    switch (lanes_[lowest(group)].op) {
    case LaneOp::Ballot:
      forEach(group, [&](unsigned lane) { result |= Lanes(lanes_[lane].value != 0) << lane; });
      break;
    case LaneOp::Gather:
      forEach(group, [&](unsigned lane) { gathered_[lane] = lanes_[lane].value; });
      result = group;
      break;
    case LaneOp::Converge:
      break;
    default:
      return shuffle(group);
    }
    forEach(group, [&](unsigned lane) {
      lanes_[lane].result = result;
      lanes_[lane].state = State::Ready;
    });
  }

  unsigned sourceOf(unsigned lane) const {
    const Thread &reader = lanes_[lane];
    const uint64_t width = reader.width, segment = lane & ~(width - 1);
    // The hardware looks at no more bits than a lane's number has.
    const uint64_t operand = reader.operand & (running.config.waveWidth - 1);
    uint64_t source;
    if (reader.op == LaneOp::Shuffle)
      source = segment + (operand & (width - 1));
    else if (reader.op == LaneOp::ShuffleUp)
      source = lane >= segment + operand ? lane - operand : lane;
    else {
      source = reader.op == LaneOp::ShuffleDown ? lane + operand : lane ^ operand;
      source = source < segment + width ? source : lane;
    }
    return source & (running.config.waveWidth - 1);
  }

  void shuffle(Lanes group) {
    Lanes missing = 0, served = 0;
    forEach(group, [&](unsigned lane) {
      Thread &reader = lanes_[lane];
      if (const Lanes gone = reader.missedBy & ~group)
        diagnose(reader, "absent-lane",
                 "lane %u read lane %u from a shuffle in another branch; on AMD the branches run "
                 "one after the other, and a lane in the other branch reads as 0",
                 lowest(gone), lane);
      const unsigned source = sourceOf(lane);
      const bool present = group & bit(source);
      reader.result = present ? lanes_[source].value : 0;
      missing |= Lanes(!present && source < count_) << lane;
      served |= Lanes(present && source != lane) << lane;
    });
    forEach(missing, [&](unsigned lane) { judgeMissingSource(lane, group, served); });
    forEach(group, [&](unsigned lane) { lanes_[lane].state = State::Ready; });
  }

  // Reductions and scans read past their last lane all the time, and ignore what they get or rely
  // on the 0. A read is a diagnosis only in the shapes that those do not have.
  void judgeMissingSource(unsigned lane, Lanes group, Lanes served) {
    const Thread &reader = lanes_[lane];
    const unsigned source = sourceOf(lane);
    bool isBroadcast = false;
    if (reader.op == LaneOp::Shuffle)
      forEach(group & ~bit(lane),
              [&](unsigned other) { isBroadcast |= sourceOf(other) == source; });
    const bool onlyCrossesHalves = !served && source / 32 != lane / 32;
    Thread &absent = lanes_[source];
    if (isBroadcast || onlyCrossesHalves)
      diagnose(reader, "absent-lane", "lane %u reads lane %u, which %s", lane, source,
               absent.state == State::Exited ? "has exited or skipped this shuffle"
                                             : "is not at this shuffle");
    if (reader.hasMask || absent.state != State::AtLaneOp || absent.op != reader.op)
      return;
    const int distance = int(source) - int(lane), itsDistance = int(sourceOf(source)) - int(source);
    if (absent.operand == reader.operand || distance == itsDistance || distance == -itsDistance)
      absent.missedBy |= bit(lane);
  }

  Thread *lanes_;
  unsigned count_;
  uint64_t *gathered_;
  Lanes live_ = 0;
};

} // namespace

Released releaseLanes(Thread *lanes, unsigned count, uint64_t *gathered) {
  return Wave(lanes, count, gathered).release();
}

} // namespace xlate_executor
