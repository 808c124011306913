// A number that the player can tune in one opponent.
#pragma once

#include <string_view>

namespace sg {

// Its name and description have the text ids parameter.ID and parameter.ID_about.
struct Parameter {
    std::string_view id;
    int low;
    int high;
    int stride;  // how much one press changes the value
    int usual;
    bool percent;
};

}  // namespace sg
