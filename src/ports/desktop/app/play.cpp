#include "app/play.hpp"

namespace sg {

void play(const Launch& launch) {
    Game(launch).run();
}

}  // namespace sg
