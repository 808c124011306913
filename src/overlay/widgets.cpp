#include "overlay/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "overlay/style.hpp"
#include "text/letters.hpp"

namespace sg {
namespace {

Rect item_box() {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    return {corner.x, corner.y, size.x, size.y};
}

int cycled(int chosen, int step, std::size_t count) {
    const int size = static_cast<int>(count);
    return (chosen + std::clamp(step, -1, 1) + size) % size;
}

}  // namespace

float imgui_width(std::string_view words) {
    return ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

void outline(ImDrawList& list, Rect box, float width, ImU32 color) {
    for (const Rect side : {Rect{box.x, box.y, box.w, width}, Rect{box.x, box.bottom() - width, box.w, width},
                            Rect{box.x, box.y, width, box.h}, Rect{box.right() - width, box.y, width, box.h}})
        list.AddRectFilled({side.x, side.y}, {side.right(), side.bottom()}, color);
}

bool Widgets::tabs(int& chosen, std::span<const std::string> labels) {
    const int before = chosen;
    if (!ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_NoTooltip)) return false;
    // The focus is kept on the chosen tab, so that the whole row is one stop for Up and Down.
    const ImGuiID focus = ImGui::GetFocusID();
    const bool row_focused =
        frame_.focus_tabs || ImGui::TabBarFindTabByID(GImGui->CurrentTabBar, focus) != nullptr;
    for (int tab = 0; tab < std::ssize(labels); ++tab) {
        ImGui::PushStyleColor(ImGuiCol_Text, color(tab == before ? theme::player : theme::muted));
        if (ImGui::BeginTabItem(labelled(labels[tab], std::to_string(tab)).c_str(), nullptr,
                                tab == before ? ImGuiTabItemFlags_SetSelected : 0))
            ImGui::EndTabItem();
        ImGui::PopStyleColor();
        place_caption();
        if (ImGui::IsItemClicked()) chosen = tab;
        if (tab != before) continue;
        focus_next_ = row_focused && !frame_.focus_first_control;
        chosen = cycled(chosen, follow_focus(), labels.size());
    }
    ImGui::EndTabBar();
    focus_next_ = frame_.focus_first_control;
    return report(chosen != before);
}

bool Widgets::slider(const char* id, const Slider& slider, int& value) {
    const int before = value;
    ImGui::Dummy({0, 0});
    figure(slider.label, slider.shown);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 3 * unit());
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, frame_.touch ? ImGui::GetStyle().FramePadding.y : 0});
    if (ImGui::SliderInt(("##" + std::string(id)).c_str(), &value, slider.low, slider.high, "",
                         ImGuiSliderFlags_NoInput))
        value = slider.low + (value - slider.low + slider.stride / 2) / slider.stride * slider.stride;
    ImGui::PopStyleVar();
    slider_focused_ = slider_focused_ || ImGui::IsItemFocused() || focus_next_;

    // Holding a direction speeds up only on a slider with many steps.
    const int most_steps = std::max(1, (slider.high - slider.low) / slider.stride / 20);
    const int steps = std::clamp(follow_focus(), -most_steps, most_steps);
    if (steps != 0 || value != before)
        value = std::clamp(value + steps * slider.stride, slider.low, slider.high);

    // The track is lit up to the grab, so that the value can be read from across a room.
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const float inset = ImGui::GetStyle().GrabMinSize / 2 + 2;
    const float share = real(value - slider.low) / real(std::max(1, slider.high - slider.low));
    const float middle = std::round((from.y + to.y) / 2);
    ImGui::GetWindowDrawList()->AddRectFilled(
        {from.x + inset, middle - 3 * unit()},
        {std::lerp(from.x + inset, to.x - inset, share), middle + 3 * unit()}, color(theme::player));
    return report(value != before);
}

bool Widgets::combo(const char* id, const std::string& label, int& chosen,
                    std::span<const std::string> choices) {
    const int before = chosen;
    ImGui::Dummy({0, 0});
    if (!label.empty()) text(label, theme::muted);
    const std::string name = "##" + std::string(id);
    const std::string preview = labelled(choices[chosen], id);
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::BeginCombo(name.c_str(), preview.c_str(), ImGuiComboFlags_HeightLarge)) {
        // A choice takes a press halfway to its neighbours.
        const ImGuiStyle& style = ImGui::GetStyle();
        const float gap = frame_.touch ? 2 * style.FramePadding.y : style.ItemSpacing.y;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {style.ItemSpacing.x, gap});
        if (frame_.touch) ImGui::SetCursorPosY(ImGui::GetCursorPosY() + gap / 4);
        for (int choice = 0; choice < std::ssize(choices); ++choice) {
            if (ImGui::Selectable(labelled(choices[choice], std::to_string(choice)).c_str(),
                                  choice == before))
                chosen = choice;
            place_caption();
            if (choice == before) ImGui::SetItemDefaultFocus();
            follow_focus();
        }
        ImGui::PopStyleVar();
        ImGui::EndCombo();
    } else {
        place_caption();
        chosen = cycled(chosen, follow_focus(), choices.size());
    }
    return report(chosen != before);
}

bool Widgets::checkbox(const char* id, const std::string& label, bool& on) {
    const bool before = on;
    ImGui::Checkbox(labelled(label, id).c_str(), &on);
    place_caption();
    if (const int by = follow_focus(); by != 0) on = by > 0;
    return report(on != before);
}

bool Widgets::button(const char* id, const std::string& label) {
    const bool pressed = ImGui::Button(labelled(label, id).c_str(), {-FLT_MIN, 0});
    place_caption();
    follow_focus();
    return report(pressed);
}

void Widgets::text(const std::string& words, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, this->color(color));
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
    captions_.push_back({words});
    place_caption();
}

// ImGui's own wrapping knows only spaces, and Chinese has none.
void Widgets::note(const std::string& words, Color color) {
    for (const std::string& line : wrap(words, ImGui::GetContentRegionAvail().x, imgui_width)) {
        text(line, color);
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - std::round(2 * unit()));
    }
    ImGui::Spacing();
}

void Widgets::figure(const std::string& label, const std::string& figure, Color color) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    const float room =
        ImGui::GetContentRegionAvail().x - imgui_width(figure) - ImGui::GetStyle().ItemSpacing.x;
    text(cut_short(label, room, imgui_width), theme::muted);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), right - imgui_width(figure)));
    text(figure, color);
}

void Widgets::heading(const std::string& words) {
    ImGui::Spacing();
    text(words, theme::player);
}

void Widgets::meter(const std::string& label, double share, const std::string& figure, Color color) {
    this->figure(label, figure);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 3 * unit());
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, this->color(color));
    ImGui::ProgressBar(static_cast<float>(share), {-FLT_MIN, 10 * unit()}, "");
    ImGui::PopStyleColor();
}

void Widgets::table(const char* id, std::span<const std::vector<std::string>> rows) {
    const int count = static_cast<int>(rows.front().size());
    if (!ImGui::BeginTable(id, count, ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_SizingFixedFit)) return;
    // Widths are measured here, because ImGui's own fit takes a frame to settle and the text would jump.
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
    for (int column = 1; column < count; ++column) {
        float width = 1;
        for (const std::vector<std::string>& row : rows) width = std::max(width, imgui_width(row[column]));
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, width);
    }
    for (int row = 0; row < std::ssize(rows); ++row) {
        ImGui::TableNextColumn();
        if (row > 0) {
            ImGui::Selectable(("##" + std::to_string(row)).c_str(), false,
                              ImGuiSelectableFlags_SpanAllColumns);
            follow_focus();
            ImGui::SameLine(0, 0);
        }
        text(cut_short(rows[row][0], ImGui::GetContentRegionAvail().x, imgui_width),
             row == 0 ? theme::player : theme::ink);
        for (int column = 1; column < count; ++column) {
            ImGui::TableNextColumn();
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                                 imgui_width(rows[row][column]));
            text(rows[row][column], row == 0 ? theme::muted : theme::ink);
        }
    }
    ImGui::EndTable();
    ImGui::Spacing();
}

// A histogram has one colour, so the columns below the line are a second one in the same place.
void Widgets::columns(std::span<const float> values, float low, float high, ImVec2 size,
                      int least_columns) const {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float line = std::round(size.y * high / (high - low));
    std::vector<float> part(std::max<std::size_t>(values.size(), least_columns));
    const auto plot = [&](Color color, float from, float to, float top, float height) {
        std::ranges::transform(values, part.begin(),
                               [=](float value) { return std::clamp(value, from, to); });
        ImGui::SetCursorScreenPos({corner.x, corner.y + top});
        ImGui::PushStyleColor(ImGuiCol_PlotHistogram, this->color(color));
        ImGui::PlotHistogram("", part.data(), static_cast<int>(part.size()), 0, nullptr, from, to,
                             {size.x, height});
        ImGui::PopStyleColor();
    };
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    plot(theme::player, 0, high, 0, line);
    if (low < 0) plot(theme::machine, low, 0, line, size.y - line);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
    ImGui::GetWindowDrawList()->AddRectFilled({corner.x, corner.y + line - unit()},
                                              {corner.x + size.x, corner.y + line + unit()},
                                              color(theme::edge));
}

ImU32 Widgets::color(Color color) const {
    return ImGui::GetColorU32(imgui_color(frame_.look, color));
}

int Widgets::follow_focus() {
    if (std::exchange(focus_next_, false)) ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
    if (!ImGui::IsItemFocused()) return 0;
    focused_ = ImGui::GetItemID();
    if (frame_.has_focus) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImRect window = ImGui::GetCurrentWindow()->Rect();  // the ring reaches outside a table's cell
        const float gap = std::round(4 * unit());
        list.PushClipRect(window.Min, window.Max);
        outline(list, item_box().grown(gap), std::round(gap * 0.6F), color(theme::player));
        list.PopClipRect();
    }
    return std::exchange(frame_.step, 0);
}

std::string Widgets::labelled(const std::string& words, const std::string& id) {
    captions_.push_back({words});
    std::string label = words;
    // ImGui hides everything from "##" on.
    for (std::size_t at = 0; (at = label.find("##", at)) != std::string::npos;) label.insert(++at, " ");
    return label + " ###" + id;
}

void Widgets::place_caption() {
    Caption& caption = captions_.back();
    caption.box = item_box();
    const float room =
        std::min(caption.box.right(), ImGui::GetWindowDrawList()->GetClipRectMax().x) - caption.box.x;
    caption.cut_off = imgui_width(caption.words) > room + 1;
}

bool Widgets::report(bool changed) {
    changed_ = changed_ || changed;
    return changed;
}

}  // namespace sg
