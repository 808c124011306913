// Notices as one line of text, to compare at a glance.
#pragma once

#include <string>

#include "core/notice.hpp"

namespace sg {

// Each id without its group, then its values and any fault of the disk: "save_restored a.db; save_failed
// busy".
inline std::string told(const Notices& notices) {
    std::string text;
    for (const Notice& notice : notices) {
        if (!text.empty()) text += "; ";
        text += notice.id.substr(notice.id.find('.') + 1);
        for (const auto& [name, value] : notice.values) text += " " + value;
        if (notice.failure && notice.failure->file.empty() && notice.failure->cause != Cause::BadContent)
            text += " " + notice.failure->id().substr(std::string("cause.").size());
    }
    return text;
}

}  // namespace sg
