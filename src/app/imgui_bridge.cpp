#include "app/imgui_bridge.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <bit>
#include <span>

#include "store/files/typed_name.hpp"

namespace sg {
namespace {

// ImGui sizes a font by the height of its line and not by its em. These are the lines' heights, in ems.
constexpr float latin_line = 0.92F;
constexpr float chinese_line = 1.448F;
// How far letters must drop to stand in the middle of their line, in ems.
constexpr float letter_drop = 0.09F;

// A pointer up to 1.91.3 and an integer since.
ImTextureID texture_id(SDL_Texture* texture) {
    return reinterpret_cast<ImTextureID>(texture);
}

// Whether the first two triangles are a rectangle of one opaque colour, as ImGui writes it.
bool starts_with_solid_rectangle(const ImDrawList& list, std::span<const ImDrawIdx> indices) {
    if (indices.size() < 6 || indices[3] != indices[0] || indices[4] != indices[2]) return false;
    const ImDrawVert& from = list.VtxBuffer[indices[0]];
    const ImDrawVert& to = list.VtxBuffer[indices[2]];
    const ImVec2 top_right = list.VtxBuffer[indices[1]].pos;
    const ImVec2 bottom_left = list.VtxBuffer[indices[5]].pos;
    return from.uv.x == to.uv.x && from.col == to.col && (from.col & IM_COL32_A_MASK) == IM_COL32_A_MASK &&
           top_right.x == to.pos.x && top_right.y == from.pos.y && bottom_left.x == from.pos.x &&
           bottom_left.y == to.pos.y;
}

// Solid rectangles are filled directly. As geometry they would be blended, which without a GPU is many times
// slower.
void draw_triangles(SDL_Renderer* renderer, SDL_Texture* atlas, const ImDrawList& list,
                    std::span<const ImDrawIdx> indices) {
    constexpr int stride = sizeof(ImDrawVert);
    const ImDrawVert& first = list.VtxBuffer[0];
    while (!indices.empty()) {
        std::size_t count = 0;
        while (count < indices.size() && !starts_with_solid_rectangle(list, indices.subspan(count)))
            count += 3;
        if (count > 0) {
            SDL_RenderGeometryRaw(renderer, atlas, &first.pos.x, stride,
                                  reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x, stride,
                                  list.VtxBuffer.Size, indices.data(), static_cast<int>(count),
                                  sizeof(ImDrawIdx));
        } else {
            const ImDrawVert& from = list.VtxBuffer[indices[0]];
            const ImVec2 to = list.VtxBuffer[indices[2]].pos;
            const auto color = std::bit_cast<SDL_Color>(from.col);
            const auto [left, right] = std::minmax({rounded(from.pos.x), rounded(to.x)});
            const auto [top, bottom] = std::minmax({rounded(from.pos.y), rounded(to.y)});
            const SDL_Rect area{left, top, right - left, bottom - top};
            SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
            SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
            if (area.w > 0 && area.h > 0) SDL_RenderFillRect(renderer, &area);
            count = 6;
        }
        indices = indices.subspan(count);
    }
}

void draw_list(SDL_Renderer* renderer, SDL_Texture* atlas, const ImDrawList& list) {
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4 area = command.ClipRect;
        const SDL_Rect clip{rounded(area.x), rounded(area.y), rounded(area.z - area.x),
                            rounded(area.w - area.y)};
        if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) continue;
        SDL_RenderSetClipRect(renderer, &clip);
        draw_triangles(renderer, atlas, list, {list.IdxBuffer.Data + command.IdxOffset, command.ElemCount});
    }
}

}  // namespace

ImGuiBridge::ImGuiBridge(SDL_Renderer* renderer, const Fonts& fonts)
    : renderer_(renderer), fonts_(fonts), context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableGamepad;
    io.BackendFlags |= ImGuiBackendFlags_HasGamepad;
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;
#endif
}

ImGuiBridge::~ImGuiBridge() {
    ImGui::DestroyContext(context_);
}

bool ImGuiBridge::need_letters(std::string_view words) {
    if (std::ranges::all_of(words, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }))
        return false;
    const std::size_t before = letters_.size();
    for (const char32_t letter : code_points(words))
        if (letter >= 0x80 && letter <= IM_UNICODE_CODEPOINT_MAX) letters_.insert(letter);
    if (letters_.size() > before) stale_ = true;
    return letters_.size() > before;
}

void ImGuiBridge::set_pointer(Vec2 at, bool down) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
    io.AddMousePosEvent(at.x, at.y);
    io.AddMouseButtonEvent(0, down);
#else
    io.MousePos = {at.x, at.y};
    io.MouseDown[0] = down;
#endif
}

void ImGuiBridge::turn_wheel(float notches) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
#else
    ImGui::GetIO().MouseWheel += notches;
#endif
}

// After a click ImGui hides its focus, and would spend a press on showing it again.
void ImGuiBridge::tap(Action action) {
    constexpr std::array actions{Action::Up, Action::Down, Action::Confirm, Action::Back};
    const std::ptrdiff_t index = std::ranges::find(actions, action) - actions.begin();
#if IMGUI_VERSION_NUM >= 19104
    ImGui::SetNavCursorVisible(true);
#else
    GImGui->NavDisableHighlight = false;
#endif
#if IMGUI_VERSION_NUM >= 18700
    constexpr std::array keys{ImGuiKey_GamepadDpadUp, ImGuiKey_GamepadDpadDown, ImGuiKey_GamepadFaceDown,
                              ImGuiKey_GamepadFaceRight};
    ImGui::GetIO().AddKeyEvent(keys.at(index), true);
#else
    constexpr std::array keys{ImGuiNavInput_DpadUp, ImGuiNavInput_DpadDown, ImGuiNavInput_Activate,
                              ImGuiNavInput_Cancel};
    ImGui::GetIO().NavInputs[keys.at(index)] = 1;
#endif
}

void ImGuiBridge::begin_frame(Vec2 window, float text_pixels, float seconds) {
    if (std::exchange(text_pixels_, text_pixels) != text_pixels) stale_ = true;
    if (std::exchange(stale_, false)) build_atlas();
    ImGui::GetIO().DisplaySize = {window.x, window.y};
    ImGui::GetIO().DeltaTime = std::max(seconds, 1e-4F);
    ImGui::NewFrame();
}

void ImGuiBridge::end_frame() {
    ImGui::Render();
#if IMGUI_VERSION_NUM >= 18700
    for (const ImGuiKey key : {ImGuiKey_GamepadDpadUp, ImGuiKey_GamepadDpadDown, ImGuiKey_GamepadFaceDown,
                               ImGuiKey_GamepadFaceRight})
        ImGui::GetIO().AddKeyEvent(key, false);
#endif
}

void ImGuiBridge::draw() {
    const ImDrawData& data = *ImGui::GetDrawData();
#if IMGUI_VERSION_NUM >= 18980
    const std::span lists(data.CmdLists.Data, data.CmdLists.Size);
#else
    const std::span lists(data.CmdLists, data.CmdListsCount);
#endif
    for (const ImDrawList* list : lists) draw_list(renderer_, atlas_.get(), *list);
    SDL_RenderSetClipRect(renderer_, nullptr);
}

void ImGuiBridge::build_atlas() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.GlyphOffset.y = std::round(text_pixels_ * letter_drop);
    const auto add_font = [&](const FontFile& file, float line, ImFontGlyphRangesBuilder& letters,
                              ImVector<ImWchar>& ranges) {
        ranges.clear();
        letters.BuildRanges(&ranges);
        config.FontNo = file.index & 0xFFFF;  // fontconfig keeps a variable font's style in the upper bits
        atlas.AddFontFromFileTTF(file.path.c_str(), std::round(text_pixels_ * line), &config, ranges.Data);
    };

    ImFontGlyphRangesBuilder latin;
    ImFontGlyphRangesBuilder others;
    for (ImWchar letter = ' '; letter < Fonts::first_beyond_latin; ++letter) latin.AddChar(letter);
    for (const char32_t letter : letters_) others.AddChar(static_cast<ImWchar>(letter));
    add_font(fonts_.text_file(), latin_line, latin, latin_ranges_);
    config.MergeMode = true;
    if (!letters_.empty())
        add_font(fonts_.chinese_file(), chinese_line * Fonts::chinese_scale, others, other_ranges_);
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = std::round(text_pixels_ * latin_line);
#endif

    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    const Surface surface(
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32));
    atlas_.reset(checked(SDL_CreateTextureFromSurface(renderer_, surface.get()), "make the overlay's font"));
    atlas.SetTexID(texture_id(atlas_.get()));
}

}  // namespace sg
