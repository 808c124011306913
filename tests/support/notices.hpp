// Notices as one line of text, to compare at a glance.
#pragma once

#include <string>

#include "core/notice.hpp"

namespace sg {

// Each id without its group, then its values: "setting_unknown 3; save_newer".
inline std::string told(const Notices& notices) {
    std::string text;
    for (const Notice& notice : notices) {
        if (!text.empty()) text += "; ";
        text += notice.id.substr(notice.id.find('.') + 1);
        for (const auto& [name, value] : notice.values) text += " " + value;
    }
    return text;
}

}  // namespace sg
