#include "app/imgui_bridge.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "overlay/parts.hpp"

namespace sg {
namespace {

// ImGui sizes a font by the height of its line and not by its em, which is this much of the line.
constexpr float latin_line = 0.92F;
constexpr float chinese_line = 1.448F;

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

void draw_command(SDL_Renderer* renderer, SDL_Texture* atlas, const ImDrawList& list,
                  const ImDrawCmd& command) {
    const ImVec4 box = command.ClipRect;
    const SDL_Rect clip{rounded(box.x), rounded(box.y), rounded(box.z - box.x), rounded(box.w - box.y)};
    if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) return;
    SDL_RenderSetClipRect(renderer, &clip);
    const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
    constexpr int stride = sizeof(ImDrawVert);
    SDL_RenderGeometryRaw(
        renderer, atlas, &first.pos.x, stride, reinterpret_cast<const SDL_Color*>(&first.col), stride,
        &first.uv.x, stride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
        list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
}

}  // namespace

ImGuiBridge::ImGuiBridge(SDL_Renderer* renderer, const Fonts& fonts)
    : renderer_(renderer), fonts_(fonts), context_(ImGui::CreateContext()) {
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().LogFilename = nullptr;
}

ImGuiBridge::~ImGuiBridge() {
    ImGui::DestroyContext(context_);
}

void ImGuiBridge::set_repertoire(std::string text) {
    repertoire_ = std::move(text);
    drop_atlas();
}

void ImGuiBridge::feed(const Input& input) {
    if (input.action == Action::Point || input.action == Action::Click || input.action == Action::Release)
        pointer_inputs_.push_back(input);
}

void ImGuiBridge::begin_frame(const Viewport& viewport, float seconds) {
    if (!atlas_ || atlas_scale_ != viewport.scale) build_atlas(viewport.scale);
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {real(viewport.width), real(viewport.height)};
    io.DeltaTime = std::max(seconds, 1e-4F);
    send_pointer(viewport);
    ImGui::NewFrame();
}

void ImGuiBridge::end_frame() {
    ImGui::Render();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index)
        for (const ImDrawCmd& command : data.CmdLists[index]->CmdBuffer)
            draw_command(renderer_, atlas_.get(), *data.CmdLists[index], command);
    SDL_RenderSetClipRect(renderer_, nullptr);
}

// At most one press or release a frame, or 1.86 would miss a click shorter than a frame.
void ImGuiBridge::send_pointer(const Viewport& viewport) {
    while (!pointer_inputs_.empty()) {
        const Input input = pointer_inputs_.front();
        pointer_inputs_.pop_front();
        set_pointer(ImGui::GetIO(), viewport.to_pixels(input.pointer), input.action);
        if (input.action != Action::Point) return;
    }
}

void ImGuiBridge::build_atlas(float scale) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontGlyphRangesBuilder builder;
    builder.AddRanges(atlas.GetGlyphRangesCyrillic());  // for the names of keys
    builder.AddText(repertoire_.c_str());
    ImVector<ImWchar> ranges;
    builder.BuildRanges(&ranges);

    const float em = theme::body * scale;
    ImFontConfig config;
    // Glyphs sit on whole pixels and are copied as they are.
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.GlyphOffset.y = std::round(em * 0.08F);
    atlas.AddFontFromFileTTF(fonts_.latin_file().path.c_str(), std::round(em * latin_line), &config,
                             ranges.Data);
    config.MergeMode = true;
    config.FontNo = static_cast<decltype(config.FontNo)>(fonts_.chinese_file().index);
    atlas.AddFontFromFileTTF(fonts_.chinese_file().path.c_str(),
                             em * Fonts::chinese_scale * chinese_line * 0.94F, &config, ranges.Data);

    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&pixels, &width, &height);
    const Surface surface(
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32));
    atlas_.reset(checked(SDL_CreateTextureFromSurface(renderer_, surface.get()), "make the overlay's font"));
    atlas.SetTexID(texture_id(atlas_.get()));
#if IMGUI_VERSION_NUM < 19200
    atlas.ClearInputData();  // the Chinese font alone is 20 MB
    atlas.ClearTexData();
#endif
    atlas_scale_ = scale;
    apply_overlay_style(scale);
}

}  // namespace sg
