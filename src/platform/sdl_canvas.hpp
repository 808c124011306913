// The Canvas for SDL's renderer. Everything is rasterised once, at its final size and colour. A frame then
// only copies textures, which is fast even without a GPU.
#pragma once

#include <filesystem>
#include <map>

#include "engine/canvas.hpp"
#include "platform/fonts.hpp"
#include "platform/texture_cache.hpp"
#include "platform/window.hpp"

namespace sg {

class SdlCanvas final : public Canvas {
public:
    SdlCanvas(SDL_Renderer* renderer, Fonts& fonts, std::filesystem::path art_folder);

    void begin_frame(const Viewport& viewport);
    // Draws the rest of the frame at another size. Textures of both sizes are kept.
    void set_view(const Viewport& viewport) { view_ = viewport; }
    // Call after a device reset or a font change. Textures are rebuilt when next drawn.
    void drop_textures() {
        cache_.clear();
        art_on_disk_.clear();
    }
    const TextureCache& textures() const { return cache_; }

    void backdrop(std::string_view art) override;
    void veil(Color color) override;
    void fill(Rect area, Color color) override;
    void panel(Rect area, const PanelStyle& asked) override;
    void glow(Rect area, Color color) override;
    void stroke(std::span<const Vec2> points, float width, Color color) override;
    void sprite(std::string_view art, Rect area, const SpriteStyle& style) override;
    bool has_art(std::string_view art) override;
    void image(const Image& frame, Rect area) override;
    void line(Vec2 from, Vec2 to, float width, Color color) override;
    void text(std::string_view line, Vec2 at, const TextStyle& style) override;
    float text_width(std::string_view line, const TextStyle& style) override;

private:
    int pixels(float length) const { return std::max(1, rounded(length * view_.scale)); }
    SDL_Rect pixels(Rect area) const;
    Surface load_art(std::string_view art, int width, int height) const;
    void fill_pixels(const SDL_Rect* area, Color color);
    void draw_centred(const Picture& picture, Vec2 centre, float alpha, float degrees = 0);

    SDL_Renderer* renderer_;
    Fonts& fonts_;
    std::filesystem::path art_folder_;
    std::map<std::string, bool, std::less<>> art_on_disk_;
    bool software_;
    float window_scale_ = 0;
    Viewport view_;
    TextureCache cache_;  // declared last, so that its threads stop before `art_folder_` is destroyed
};

}  // namespace sg
