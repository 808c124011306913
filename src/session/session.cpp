#include "session/session.hpp"

namespace sg {

Timestamp system_time() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

Session::Session(const SessionSetup& setup)
    : seed_(setup.seed),
      saves_(SaveFile::open_or_recover(setup.folders.save(), notices_), notices_),
      preferences_(setup.folders.settings(), saves_, notices_),
      records_(saves_),
      duel_(Duel(setup.opponent, setup.format, setup.seed), setup.seed, setup.clock, saves_, records_) {
    records_.refresh();
    settle();
    duel_.recall_player();
}

}  // namespace sg
