// second-guess-gallery: draws every screen and overlay tab, in every language and at each size, to PNG
// files.
#include <SDL_image.h>

#include <list>

#include "app/overlay_tour.hpp"
#include "app/touch_views.hpp"
#include "cli/program.hpp"
#include "platform/render/pixels.hpp"
#include "platform/render/sdl_canvas.hpp"
#include "scenes/tour.hpp"

namespace sg {
namespace {

// A phone is drawn with the touch layout, at this many pixels to a point.
constexpr float phone_ratio = 1.5F;

bool is_phone(const std::string& size) {
    return size == "844x390" || size == "390x844";
}

SDL_Point pixels_in(const std::string& size) {
    const float ratio = is_phone(size) ? phone_ratio : 1;
    return {rounded(std::stof(size) * ratio), rounded(std::stof(size.substr(size.find('x') + 1)) * ratio)};
}

// So that the files sort as they were visited.
std::string picture_name(int number, const std::string& name) {
    return std::to_string(1000 + number).substr(1) + "_" + name + ".png";
}

void save_picture(const Surface& surface, const std::filesystem::path& file) {
    std::filesystem::create_directories(file.parent_path());
    if (IMG_SavePNG(surface.get(), file.c_str()) != 0) fail_sdl("write " + file.string());
}

// The game's own canvas, on a picture in place of a window.
struct Easel {
    Easel(const std::string& size, Fonts& fonts)
        : phone(is_phone(size)),
          surface(converted(blank_surface(pixels_in(size).x, pixels_in(size).y), SDL_PIXELFORMAT_XRGB8888)),
          canvas(surface.get(), fonts, asset_folder() / "art") {}

    void paint(Cabinet& cabinet, const std::filesystem::path& file) {
        canvas.begin_frame(Viewport::fitting(surface->w, surface->h));
        if (phone) {
            cabinet.input.use_touch();
            TouchScreen touch(cabinet.director, {});
            touch.arrange({{real(surface->w), real(surface->h)}, phone_ratio});
            draw_touch_screen(touch, canvas);
        } else {
            cabinet.director.draw(canvas);
        }
        canvas.end_frame();
        save_picture(surface, file);
    }

    bool phone;
    Surface surface;
    SdlCanvas canvas;
};

// Returns how many there were.
int paint_screens(const std::filesystem::path& folder, const std::string& language,
                  const std::vector<std::string>& sizes, const Settings& settings) {
    Cabinet cabinet({.place = route::Title{}, .language = language});
    cabinet.session.preferences().change(settings);
    Fonts fonts;
    fonts.use_traditional_forms(language == "zh-Hant");
    std::list<Easel> easels;
    for (const std::string& size : sizes) easels.emplace_back(size, fonts);
    int number = 0;
    tour_screens(cabinet, [&](const std::string& name) {
        const std::string file = picture_name(++number, name);
        auto size = sizes.begin();
        for (Easel& easel : easels) {
            const InputMapper before = cabinet.input;
            easel.paint(cabinet, folder / language / *size++ / file);
            cabinet.input = before;
        }
    });
    return number;
}

// The overlay needs ImGui's bridge, so this is the whole game in an unseen window.
void paint_overlay(const std::filesystem::path& folder, const std::string& language,
                   const std::string& size_name, Settings settings, int number) {
    const SDL_Point size = pixels_in(size_name);
    Rig rig({.language = language});
    settings.language = language;
    settings.fullscreen = false;
    rig.game().session().preferences().change_for_now(settings);
    rig.resize(size.x, size.y);
    tour_overlay(rig, [&](const std::string& name) {
        if (is_phone(size_name)) {
            push_finger(SDL_FINGERDOWN, 0, 0);
            push_finger(SDL_FINGERUP, 0, 0);
            rig.frame();
        }
        rig.game().draw(Rig::frame_seconds);  // ImGui sizes its tabs by the frame before
        std::vector<Uint32> pixels = rig.pixels({0, 0, size.x, size.y});
        const Surface surface(
            checked(SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), size.x, size.y, 32, 4 * size.x,
                                                       SDL_PIXELFORMAT_XRGB8888),
                    "hold a picture"));
        save_picture(surface, folder / picture_name(++number, name));
    });
}

void run(CommandLine& app) {
    std::string folder;
    std::vector<std::string> languages{"en", "zh-Hans", "zh-Hant"};
    std::vector<std::string> sizes{"1280x800", "1920x1080", "3840x2160", "844x390", "390x844"};
    Settings settings;
    bool overlay_only = false;
    app.add_option("DIR", folder, "Where the pictures go")->required();
    app.add_option("--lang", languages, "Only these languages")->check(CLI::IsMember(std::vector(languages)));
    app.add_option("--size", sizes, "Only these sizes")->check(CLI::IsMember(std::vector(sizes)));
    app.add_flag("--large-text", settings.large_text, "With that setting on");
    app.add_flag("--high-contrast", settings.high_contrast, "With that setting on");
    app.add_flag("--overlay", overlay_only, "Only the overlay's tabs");
    app.read();
    for (const std::string& language : languages) {
        const int screens = overlay_only ? 0 : paint_screens(folder, language, sizes, settings);
        for (const std::string& size : sizes)
            paint_overlay(std::filesystem::path(folder) / language / size, language, size, settings, screens);
    }
}

}  // namespace
}  // namespace sg

int main(int argc, char** argv) {
    return sg::run_program("second-guess-gallery", "Draws every screen and overlay tab to DIR/LANGUAGE/SIZE.",
                           argc, argv, sg::run);
}
