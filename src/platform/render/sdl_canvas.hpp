// The game's Canvas. Everything is rasterised once, at its final size. A frame is then a list of copies and
// fills, which is fast even without a GPU.
#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "engine/canvas.hpp"
#include "platform/fonts/fonts.hpp"
#include "platform/render/output.hpp"
#include "platform/render/picture_cache.hpp"
#include "platform/window.hpp"

namespace sg {

class SdlCanvas final : public Canvas {
public:
    // Art that is named by an absolute path is a player's drawing, and comes from here: the canvas never
    // parses a player's file. Returns null if there is nothing to show.
    using PlayerArtSource = std::function<SharedPicture(const std::string& path)>;

    // Draws in the renderer's window.
    SdlCanvas(SDL_Renderer* renderer, Fonts& fonts, std::filesystem::path art_folder,
              PlayerArtSource player_art);
    // Draws on a surface.
    SdlCanvas(SDL_Surface* target, Fonts& fonts, std::filesystem::path art_folder,
              PlayerArtSource player_art = {});
    // Returns a new canvas with the same fonts and art.
    SdlCanvas for_surface(SDL_Surface* target) const { return {target, fonts_, art_folder_, player_art_}; }

    // Limits how long each frame waits for art. By default it waits, so what it shows never depends on
    // timing.
    void set_patience(PictureCache::Patience patience) { patience_ = patience; }

    void begin_frame(const Viewport& viewport);
    // Draws what follows at another size, then stretches it by `stretch` and puts it at `corner` in the
    // window.
    void set_view(const Viewport& viewport, SDL_Point corner = {}, float stretch = 1);
    // Nothing reaches the window or the surface until this is called. Returns true if the caller must now
    // draw `over`.
    bool end_frame(const Overdraw& over = {});
    // Call after a device reset or a font change. Pictures are rasterised again when next drawn.
    void drop_textures();
    const PictureCache& textures() const { return cache_; }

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
    SDL_Color faded(Color color) const;
    std::string file_of(std::string_view art) const;
    SharedPicture player_drawing(std::string_view art) const;
    void cover_view(const SharedPicture& picture, float alpha);
    void draw_centred(const SharedPicture& picture, Vec2 centre, Color color, float scale = 1,
                      float degrees = 0);
    void add(DrawCall call);

    std::unique_ptr<Output> output_;
    Fonts& fonts_;
    std::filesystem::path art_folder_;
    PlayerArtSource player_art_;
    std::map<std::string, bool, std::less<>> art_on_disk_;
    PictureCache::Patience patience_;
    Viewport view_;
    SDL_Rect view_area_{};  // in the window
    float view_stretch_ = 1;
    std::vector<DrawCall> calls_;
    SharedPicture last_backdrop_;  // stays in view until the next one is ready
    bool making_backdrop_ = false;
    PictureCache cache_;
};

}  // namespace sg
