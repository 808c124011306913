// SVG files as players might supply them.
#pragma once

#include <string>

namespace sg {

// A page of 100 by 100.
inline std::string svg_of(const std::string& body) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
           "viewBox='0 0 100 100'>" +
           body + "</svg>";
}

inline const std::string svg_square = "<rect x='25' y='25' width='50' height='50' fill='#fff'/>";

// Neither renderer finishes: one tries the filters, and the other the dashes.
inline std::string endless_svg() {
    std::string body =
        "<filter id='f'><feTurbulence baseFrequency='.5' numOctaves='9'/><feMorphology radius='9'/></filter>"
        "<path d='M0 0L50000 70000' stroke='#fff' stroke-dasharray='0.0002'/>";
    for (int copy = 0; copy < 2000; ++copy) body += "<rect width='100' height='100' filter='url(#f)'/>";
    return svg_of(body);
}

}  // namespace sg
