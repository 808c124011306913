#include "app/imgui_bridge.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <bit>
#include <span>

#include "platform/render/pixels.hpp"
#include "store/files/typed_name.hpp"

namespace sg {
namespace {

// ImGui sizes a font by the height of its line and not by its em. These are the lines' heights, in ems.
constexpr float latin_line = 0.92F;
constexpr float chinese_line = 1.448F;
// How far letters must drop to stand in the middle of their line, in ems.
constexpr float letter_drop = 0.09F;
constexpr ImWchar first_beyond_latin = 0x180;
constexpr char32_t first_private_letter = 0xE000;
constexpr std::size_t most_shaped_names = 64;
constexpr int widest_name_glyph = 480;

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

std::span<ImDrawList* const> draw_lists() {
    const ImDrawData& data = *ImGui::GetDrawData();
#if IMGUI_VERSION_NUM >= 18980
    return {data.CmdLists.Data, static_cast<std::size_t>(data.CmdLists.Size)};
#else
    return {data.CmdLists, static_cast<std::size_t>(data.CmdListsCount)};
#endif
}

SDL_Rect triangle_bounds(const ImDrawList& list, int first_index) {
    const auto corner = [&](int which) { return list.VtxBuffer[list.IdxBuffer[first_index + which]].pos; };
    const auto [left, right] = std::minmax({corner(0).x, corner(1).x, corner(2).x});
    const auto [top, bottom] = std::minmax({corner(0).y, corner(1).y, corner(2).y});
    return {rounded(left) - 1, rounded(top) - 1, rounded(right - left) + 3, rounded(bottom - top) + 3};
}

// A name that is drawn as one glyph, and its place in the atlas.
struct NameGlyph {
    Picture picture;
    int place = 0;
};

void paste_into_atlas(const NameGlyph& glyph, const Surface& atlas) {
    const auto& place = *ImGui::GetIO().Fonts->GetCustomRectByIndex(glyph.place);
#if IMGUI_VERSION_NUM >= 19200
    const SDL_Point corner{place.x, place.y};
#else
    const SDL_Point corner{place.X, place.Y};
#endif
    const Surface& name = glyph.picture.surface;
    for (int y = 0; y < name->h; ++y) {
        for (int x = 0; x < name->w; ++x) {
            const Pixel pixel = pixel_row(name, y)[x];
            const auto straight = [&](int level) {
                return static_cast<Uint8>(std::min(255, 255 * level / std::max<int>(pixel.a, 1)));
            };
            pixel_row(atlas, corner.y + y)[corner.x + x] = std::bit_cast<Pixel>(
                SDL_Color{straight(pixel.r), straight(pixel.g), straight(pixel.b), pixel.a});
        }
    }
}

}  // namespace

ImGuiBridge::ImGuiBridge(SDL_Renderer* renderer, Fonts& fonts)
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

std::string ImGuiBridge::drawable(const std::string& name) {
    const auto is_plain = [this](char32_t letter) {
        const bool ideograph = letter >= 0x3400 && letter < 0xA000;
        return (letter < first_beyond_latin || ideograph) && fonts_.has_glyph(letter);
    };
    if (std::ranges::all_of(code_points(name), is_plain)) return name;
    if (std::ranges::count(shaped_names_, name) == 0) {
        if (shaped_names_.size() == most_shaped_names) shaped_names_.clear();
        shaped_names_.push_back(name);
        stale_ = true;
    }
    const auto index = std::ranges::find(shaped_names_, name) - shaped_names_.begin();
    return to_utf8(std::u32string(1, first_private_letter + static_cast<char32_t>(index)));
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

void ImGuiBridge::pull_contents(float pixels) {
    if (ImGuiWindow* window = GImGui->HoveredWindow; window != nullptr && pixels != 0)
        ImGui::SetScrollY(window, window->Scroll.y - pixels);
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

Overdraw ImGuiBridge::overdraw() const {
    Overdraw over{.hash = atlases_built_};
    const auto mix = [&over](const void* first, std::size_t bytes) {
        over.hash = over.hash * 31 + std::hash<std::string_view>()({static_cast<const char*>(first), bytes});
    };
    for (const ImDrawList* list : draw_lists()) {
        mix(list->VtxBuffer.Data, list->VtxBuffer.size_in_bytes());
        for (const ImDrawCmd& command : list->CmdBuffer) mix(&command.ClipRect, sizeof command.ClipRect);
        for (int index = 0; index < list->IdxBuffer.Size; index += 3)
            over.areas.push_back(triangle_bounds(*list, index));
    }
    return over;
}

void ImGuiBridge::draw() {
    for (const ImDrawList* list : draw_lists()) draw_list(renderer_, atlas_.get(), *list);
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
    for (ImWchar letter = ' '; letter < first_beyond_latin; ++letter) latin.AddChar(letter);
    for (const char32_t letter : letters_) others.AddChar(static_cast<ImWchar>(letter));
    add_font(fonts_.text_file(), latin_line, latin, latin_ranges_);
    config.MergeMode = true;
    if (!letters_.empty())
        add_font(fonts_.chinese_file(), chinese_line * FontSet::chinese_scale, others, other_ranges_);
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = std::round(text_pixels_ * latin_line);
#endif
    std::vector<NameGlyph> names;
    for (const std::string& name : shaped_names_) {
        const int size = rounded(text_pixels_);
        Picture picture = fonts_.render_in_white(name, Weight::Text, size);
        // The narrowest atlas that ImGui makes must hold it, so a very long name is set smaller.
        if (picture.surface->w > widest_name_glyph)
            picture =
                fonts_.render_in_white(name, Weight::Text, size * widest_name_glyph / picture.surface->w);
        const ImVec2 offset{real(picture.corner.x),
                            std::round(text_pixels_ * latin_line / 2) + real(picture.corner.y)};
        const int place = atlas.AddCustomRectFontGlyph(
            atlas.Fonts[0], static_cast<ImWchar>(first_private_letter + names.size()), picture.surface->w,
            picture.surface->h, real(picture.frame.x), offset);
        names.push_back({std::move(picture), place});
    }

    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    const Surface surface(
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32));
    for (const NameGlyph& name : names) paste_into_atlas(name, surface);
    atlas_.reset(checked(SDL_CreateTextureFromSurface(renderer_, surface.get()), "make the overlay's font"));
    atlas.SetTexID(texture_id(atlas_.get()));
    atlases_built_ += 1;
}

}  // namespace sg
