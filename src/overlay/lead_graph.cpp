#include "overlay/lead_graph.hpp"

#include <algorithm>

#include "core/duel/duel_stats.hpp"

namespace sg {
namespace {

constexpr float level_stub = 0.12F;  // so that a round that leaves the score level still shows
constexpr int least_graph_columns = 20;

// Draws a vertical line on the graph. Its label is drawn only if it fits to the left of `next_x`, where the
// previous mark begins. Sets `next_x` to where this mark begins.
void put_mark(Widgets& ui, const std::string& label, Vec2 top, float bottom, float& next_x) {
    ImGui::GetWindowDrawList()->AddRectFilled({top.x - ui.unit(), top.y}, {top.x + ui.unit(), bottom},
                                              ui.color(theme::gold));
    const float width = imgui_width(label);
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x;
    const float x =
        top.x + 8 * ui.unit() + width <= right ? top.x + 8 * ui.unit() : top.x - 8 * ui.unit() - width;
    if (x + width <= next_x) {
        ImGui::SetCursorScreenPos({x, top.y});
        ui.text(label, theme::gold);
    }
    next_x = std::min({next_x, x - 8 * ui.unit(), top.x - 2 * ui.unit()});
}

}  // namespace

void put_lead_graph(const PanelTools& tools, const std::string& title, std::span<const GraphRound> rounds,
                    const RoundTerms& coming) {
    Widgets& ui = tools.ui;
    std::vector<float> leads;
    Tally tally;
    for (const GraphRound& round : rounds) {
        tally.add(round.outcome);
        leads.push_back(tally.lead() == 0 ? level_stub : real(tally.lead()));
    }
    const int lead = tally.lead();
    ui.figure(title, (lead > 0 ? "+" : "") + std::to_string(lead), lead < 0 ? theme::machine : theme::player);

    const std::size_t count = std::min<std::size_t>(rounds.size(), most_graph_rounds);
    rounds = rounds.last(count);
    const std::span<const float> shown = std::span(leads).last(count);
    float low = -2;
    float high = 2;
    for (const float value : shown)
        std::tie(low, high) = std::pair(std::min(low, value), std::max(high, value));

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float label_height = ImGui::GetTextLineHeightWithSpacing();
    // One column more than there are rounds, so that the coming round has a place for its mark.
    const int columns = std::max(static_cast<int>(count) + 1, least_graph_columns);
    ImGui::SetCursorScreenPos({corner.x, corner.y + label_height});
    ui.columns(shown, low, high, {room.x, room.y - label_height}, columns);

    // From the newest back, so that the newest labels get the room.
    float next_x = corner.x + room.x;
    for (std::size_t index = count + 1; index-- > 0;) {
        const RoundTerms& terms = index == count ? coming : rounds[index].terms;
        if (index > 0 && terms == rounds[index - 1].terms) continue;
        const bool same_rival = index > 0 && terms.rival == rounds[index - 1].terms.rival;
        put_mark(ui, (same_rival ? "" : terms.rival + " ") + tools.percent(terms.difficulty),
                 {corner.x + room.x * real(index) / real(columns), corner.y}, corner.y + room.y, next_x);
    }
}

}  // namespace sg
