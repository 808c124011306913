#include "lab/sparring/population.hpp"

#include "lab/sparring/sparrer.hpp"

namespace sg::lab {

std::vector<SparringBot> sparring_population() {
    using namespace sparring;
    std::vector<SparringBot> bots;
    for (const auto family :
         {scripted_bots, reacting_bots, counting_bots, ensemble_bots, second_guessing_bots})
        for (SparringBot& bot : family()) bots.push_back(std::move(bot));
    return bots;
}

}  // namespace sg::lab
