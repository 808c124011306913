#include "store/rules/drawing.hpp"

#include "store/files/file_error.hpp"
#include "store/rules/svg_process.hpp"

namespace sg {

std::string fault_of(DrawStatus status) {
    switch (status) {
        case DrawStatus::Drawn: return "";
        case DrawStatus::Unreadable: return "art_gone";
        case DrawStatus::NotSvg: return "art_not_svg";
        case DrawStatus::Blank: return "art_blank";
        case DrawStatus::TooComplex: return "art_too_complex";
    }
    return "art_no_renderer";
}

Drawing draw_player_art(const std::filesystem::path& file, const std::stop_token& stop) {
    DrawingAttempt attempt = draw_within_limits(file, stop);
    if (attempt.fault.empty()) return std::move(attempt.drawing);
    refuse_file(file, 0, attempt.fault,
                {{"seconds", std::to_string(Drawing::most_cpu_seconds)},
                 {"megabytes", std::to_string(Drawing::most_megabytes)}});
}

}  // namespace sg
