// A number that the player can tune in one opponent.
#pragma once

#include <string_view>

namespace sg {

// Its words are parameter.ID and parameter.ID_about.
struct Parameter {
    std::string_view id;
    int low;
    int high;
    int stride;  // of one press
    int usual;
    bool percent;
};

}  // namespace sg
