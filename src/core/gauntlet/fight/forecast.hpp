// A forecast with all that is needed to apply it. Only round.cpp uses this; others use `forecast` in
// round.hpp.
#pragma once

#include "core/gauntlet/fight/round.hpp"

namespace sg::gauntlet {

struct Forecast {
    Blow blow;
    Totals totals;
    int cooldown = 0;  // of the special that fired
};

// `steps` may be null.
Forecast forecast_round(const Content& content, const Hero& hero, const Fight& fight, Exchange throws,
                        std::vector<PayoutStep>* steps);
Forecast forecast_called(const Content& content, const Hero& hero, const Fight& fight, bool right,
                         std::vector<PayoutStep>* steps);

}  // namespace sg::gauntlet
