// The colours and icons that tell sound wins, risky wins and losses apart in Vault's charts.
#pragma once

#include <ranges>

#include "core/vault/vault_stats.hpp"
#include "scenes/widgets/charts.hpp"
#include "scenes/widgets/labels.hpp"
#include "text/catalogue.hpp"

namespace sg {

inline Color color_of(Finish finish) {
    return std::array{theme::win, theme::draw, theme::loss}[static_cast<int>(finish)];
}

inline std::string_view icon_of(Finish finish) {
    return std::array{"shield", "dice", "loss"}[static_cast<int>(finish)];
}

inline std::array<Slice, 3> finish_slices(const VaultStats& stats) {
    return {Slice{real(stats.sound_wins), color_of(Finish::SoundWin)},
            Slice{real(stats.wins - stats.sound_wins), color_of(Finish::RiskyWin)},
            Slice{real(stats.games - stats.wins), color_of(Finish::Loss)}};
}

// Draws the legend in a row that ends at `right`.
inline void draw_finish_legend(Canvas& canvas, const Catalogue& text, Vec2 right) {
    for (const auto finish : std::views::reverse(all_finishes)) {
        const std::string name = text.in("records.finish", id_of(finish));
        canvas.text(name, right, caption(theme::muted, Align::Right));
        right.x -= canvas.text_width(name, caption()) + 18;
        draw_icon(canvas, icon_of(finish), right, 22, color_of(finish));
        right.x -= 32;
    }
}

}  // namespace sg
