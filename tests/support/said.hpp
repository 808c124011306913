// A notice in the words that a player would read.
#pragma once

#include "core/notice.hpp"
#include "store/files/catalogue_file.hpp"
#include "text/catalogue.hpp"

namespace sg {

inline std::string said(const Notice& notice, const std::string& language) {
    return Catalogue(load_catalogue(SG_SOURCE_DIR "/assets/text", language)).say(notice);
}

}  // namespace sg
