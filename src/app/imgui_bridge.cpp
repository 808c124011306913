#include "app/imgui_bridge.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "overlay/parts.hpp"

namespace sg {
namespace {

// ImGui sizes a font by the height of its line and not by its em, which is this much of the line.
constexpr float latin_line = 0.92F;
// Of the line: how far capitals must drop to stand in its middle.
constexpr float capital_drop = 0.08F;

// A pointer up to 1.91.3 and an integer since.
ImTextureID texture_id(SDL_Texture* texture) {
    return reinterpret_cast<ImTextureID>(texture);
}

void set_pointer(ImGuiIO& io, Vec2 at, Action action) {
#if IMGUI_VERSION_NUM >= 18700
    io.AddMousePosEvent(at.x, at.y);
    if (action != Action::Point) io.AddMouseButtonEvent(0, action == Action::Click);
#else
    io.MousePos = {at.x, at.y};
    if (action != Action::Point) io.MouseDown[0] = action == Action::Click;
#endif
}

// Has a font that was rasterised `pixels` high stand `line` stage units high.
void size_font(float pixels, float line) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::GetStyle().FontSizeBase = pixels;
    ImGui::GetStyle().FontScaleMain = line / pixels;
#else
    ImGui::GetIO().FontGlobalScale = line / pixels;
#endif
}

// On whole pixels a glyph is copied as it is. Halves are common, so the rounding keeps clear of them.
SDL_FPoint whole_pixel(const Viewport& viewport, ImVec2 point) {
    const Vec2 at = viewport.to_pixels({point.x, point.y});
    return {std::floor(at.x + 0.49F), std::floor(at.y + 0.49F)};
}

void draw_list(SDL_Renderer* renderer, SDL_Texture* atlas, const Viewport& viewport, const ImDrawList& list) {
    constexpr int stride = sizeof(ImDrawVert);
    std::vector<SDL_FPoint> points;
    points.reserve(list.VtxBuffer.Size);
    for (const ImDrawVert& vertex : list.VtxBuffer) points.push_back(whole_pixel(viewport, vertex.pos));
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const SDL_FPoint from = whole_pixel(viewport, {command.ClipRect.x, command.ClipRect.y});
        const SDL_FPoint to = whole_pixel(viewport, {command.ClipRect.z, command.ClipRect.w});
        const SDL_Rect clip{rounded(from.x), rounded(from.y), rounded(to.x - from.x), rounded(to.y - from.y)};
        if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) continue;
        SDL_RenderSetClipRect(renderer, &clip);
        const ImDrawVert& first = list.VtxBuffer[0];
        SDL_RenderGeometryRaw(renderer, atlas, &points[0].x, sizeof(SDL_FPoint),
                              reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x, stride,
                              list.VtxBuffer.Size, list.IdxBuffer.Data + command.IdxOffset,
                              static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
}

}  // namespace

ImGuiBridge::ImGuiBridge(SDL_Renderer* renderer, const Fonts& fonts)
    : renderer_(renderer), fonts_(fonts), context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.DisplaySize = {stage.w, stage.h};
    apply_overlay_style();
}

ImGuiBridge::~ImGuiBridge() {
    ImGui::DestroyContext(context_);
}

void ImGuiBridge::feed(const Input& input) {
    if (input.action == Action::Point || input.action == Action::Click || input.action == Action::Release)
        pointer_inputs_.push_back(input);
}

void ImGuiBridge::begin_frame(const Viewport& viewport, const Look& look, float seconds) {
    if (viewport.scale != viewport_.scale || look.size_of(theme::body) != text_size_) drop_atlas();
    viewport_ = viewport;
    text_size_ = look.size_of(theme::body);
    if (!atlas_) build_atlas();
    ImGui::GetIO().DeltaTime = std::max(seconds, 1e-4F);
    send_pointer();
    ImGui::NewFrame();
}

void ImGuiBridge::end_frame() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index)
        draw_list(renderer_, atlas_.get(), viewport_, *data.CmdLists[index]);
    SDL_RenderSetClipRect(renderer_, nullptr);
}

// At most one press or release a frame, or 1.86 would miss a click shorter than a frame.
void ImGuiBridge::send_pointer() {
    while (!pointer_inputs_.empty()) {
        const Input input = pointer_inputs_.front();
        pointer_inputs_.pop_front();
        set_pointer(ImGui::GetIO(), input.pointer, input.action);
        if (input.action != Action::Point) return;
    }
}

void ImGuiBridge::build_atlas() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontGlyphRangesBuilder builder;
    builder.AddText(figure_letters.begin(), figure_letters.end());
    ImVector<ImWchar> ranges;
    builder.BuildRanges(&ranges);
    const float line = std::round(text_size_ * latin_line);
    const float line_pixels = std::max(1.0F, std::round(line * viewport_.scale));
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.GlyphOffset.y = std::round(line_pixels * capital_drop);
    atlas.AddFontFromFileTTF(fonts_.display_file().path.c_str(), line_pixels, &config, ranges.Data);
    size_font(line_pixels, line);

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
