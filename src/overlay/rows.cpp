#include "overlay/rows.hpp"

#include <imgui.h>

#include <algorithm>

#include "engine/theme.hpp"
#include "overlay/parts.hpp"

namespace sg {

void Rows::begin_frame(const Input& input) {
    input_ = input;
    focus_ = std::clamp(focus_ + input.along(Action::Up, Action::Down), 0, std::max(0, rows_ - 1));
    rows_ = 0;
}

bool Rows::tabs(int& chosen, std::span<const std::string> labels) {
    const int turned = input_.along(Action::PreviousTab, Action::NextTab);
    if (turned != 0) focus_ = rows_;
    const bool changed = buttons(chosen, begin_row(false) + turned, labels, static_cast<int>(labels.size()));
    end_row();
    return changed;
}

bool Rows::choice(const std::string& label, int& chosen, std::span<const std::string> labels) {
    const int by = begin_row(false);
    if (!label.empty()) put_text(label, theme::muted);
    const float third = ImGui::GetContentRegionAvail().x / 3 - 2 * ImGui::GetStyle().ItemSpacing.x;
    const bool wide = std::ranges::any_of(
        labels, [&](const std::string& each) { return ImGui::CalcTextSize(each.c_str()).x > third; });
    const bool changed = buttons(chosen, by, labels, wide ? 2 : 3);
    end_row();
    return changed;
}

void Rows::toggle(const std::string& label, bool& on, std::span<const std::string> states) {
    const bool confirmed = rows_ == focus_ && input_.action == Action::Confirm;
    if (begin_row(false) != 0 || confirmed) on = !on;
    const float left = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::AlignTextToFramePadding();
    put_text(label, theme::muted);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + width * 0.76F);
    if (put_button(states[on ? 1 : 0], width * 0.24F, on)) on = !on;
    end_row();
}

bool Rows::slider(const std::string& label, int& value, int low, int high, int stride,
                  const std::string& shown) {
    const int before = value;
    constexpr int many_strides = 100;
    int by = begin_row(true);
    if (by != 0 && high - low > many_strides * stride) by *= acceleration_.stride(input_);
    value = std::clamp(value + stride * by, low, high);
    put_figure(label, shown, theme::ink);
    put_slider(value, low, high);
    end_row();
    return value != before;
}

bool Rows::stepper(int& chosen, int count, const std::function<std::string(int)>& label_of,
                   const std::string& action) {
    bool pressed = rows_ == focus_ && input_.action == Action::Confirm && !input_.repeat;
    chosen = std::min(chosen, count - 1);
    int by = begin_row(true);
    const float width = ImGui::GetContentRegionAvail().x;
    const float button = action.empty() ? 0 : width * 0.27F;
    const float gap = action.empty() ? 0 : ImGui::GetStyle().ItemSpacing.x;
    by += put_arrows(label_of(chosen), width - button - gap);
    chosen = (chosen + by + count) % count;
    if (!action.empty()) {
        ImGui::SameLine();
        pressed = put_button(action, button, false) || pressed;
    }
    end_row();
    return pressed && !action.empty();
}

int Rows::begin_row(bool takes_repeats) {
    ImGui::PushID(rows_);
    ImGui::BeginGroup();
    const bool listening = rows_ == focus_ && (takes_repeats || !input_.repeat);
    return listening ? input_.along(Action::Left, Action::Right) : 0;
}

void Rows::end_row() {
    ImGui::EndGroup();
    ImGui::PopID();
    if (ImGui::IsItemActive()) focus_ = rows_;
    if (rows_++ == focus_) outline_last_item(theme::gold);
    ImGui::Spacing();
}

bool Rows::buttons(int& chosen, int by, std::span<const std::string> labels, int per_line) {
    const int count = static_cast<int>(labels.size());
    const int before = chosen;
    chosen = (chosen + by + count) % count;
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float width = (ImGui::GetContentRegionAvail().x + spacing) / real(per_line) - spacing;
    for (int index = 0; index < count; ++index) {
        if (index % per_line != 0) ImGui::SameLine();
        ImGui::PushID(index);
        if (put_button(labels[index], width, index == chosen)) chosen = index;
        ImGui::PopID();
    }
    return chosen != before;
}

}  // namespace sg
