#include "session/session.hpp"

namespace sg {

Session::Session(const SessionSetup& setup)
    : seed_(setup.seed),
      saves_(SaveFile::open_or_recover(setup.folders.save(), notices_), notices_),
      preferences_(setup.folders.settings(), saves_, notices_),
      records_(saves_),
      duel_(Duel(setup.opponent, setup.format, setup.seed), setup.seed, setup.clock, saves_, records_),
      vault_(setup.seed, setup.clock, saves_),
      gauntlet_(setup.gauntlet_folder, setup.seed, setup.clock, saves_, notices_),
      online_(setup.clock, saves_) {
    records_.refresh();
    settle();
    duel_.recall_player();
}

}  // namespace sg
