// second-guess-gallery: draws every screen, in every language and at three sizes, to PNG files.
#include <SDL_image.h>
#include <CLI/CLI.hpp>

#include <iostream>
#include <list>

#include "platform/pixels.hpp"
#include "platform/sdl_canvas.hpp"
#include "scenes/tour.hpp"

namespace sg {
namespace {

// The game's own canvas, on a picture in place of a window.
struct Easel {
    Easel(int width, int height, Fonts& fonts)
        : surface(converted(blank_surface(width, height), SDL_PIXELFORMAT_XRGB8888)),
          renderer(checked(SDL_CreateSoftwareRenderer(surface.get()), "start drawing")),
          canvas(renderer.get(), fonts, asset_folder() / "art") {}

    void paint(Director& director, const std::filesystem::path& file) {
        canvas.begin_frame(Viewport::fitting(surface->w, surface->h));
        director.draw(canvas);
        SDL_RenderFlush(renderer.get());
        std::filesystem::create_directories(file.parent_path());
        if (IMG_SavePNG(surface.get(), file.c_str()) != 0) fail_sdl("write " + file.string());
    }

    Surface surface;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
    SdlCanvas canvas;
};

void paint_language(const std::filesystem::path& folder, const std::string& language,
                    const std::vector<std::string>& sizes, const Settings& settings) {
    Cabinet cabinet({.place = Place::Title, .language = language});
    cabinet.session.preferences().change(settings);
    Fonts fonts;
    fonts.use_traditional_forms(language == "zh-Hant");
    std::list<Easel> easels;
    for (const std::string& size : sizes)
        easels.emplace_back(std::stoi(size), std::stoi(size.substr(size.find('x') + 1)), fonts);
    int number = 100;
    tour_screens(cabinet, [&](const std::string& name) {
        const std::string file = std::to_string(++number).substr(1) + "_" + name + ".png";
        auto size = sizes.begin();
        for (Easel& easel : easels) easel.paint(cabinet.director, folder / language / *size++ / file);
    });
}

int run(int argc, char** argv) {
    std::string folder;
    std::vector<std::string> languages{"en", "zh-Hans", "zh-Hant"};
    std::vector<std::string> sizes{"1280x800", "1920x1080", "3840x2160"};
    Settings settings;
    CLI::App app("Draws every screen to DIR/LANGUAGE/SIZE.", "second-guess-gallery");
    app.set_version_flag("--version", "second-guess-gallery " SG_VERSION);
    app.add_option("DIR", folder, "Where the pictures go")->required();
    app.add_option("--lang", languages, "Only these languages")->check(CLI::IsMember(std::vector(languages)));
    app.add_option("--size", sizes, "Only these sizes")->check(CLI::IsMember(std::vector(sizes)));
    app.add_flag("--large-text", settings.large_text, "With that setting on");
    app.add_flag("--high-contrast", settings.high_contrast, "With that setting on");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        return app.exit(help);
    }
    for (const std::string& language : languages) paint_language(folder, language, sizes, settings);
    return 0;
}

}  // namespace
}  // namespace sg

int main(int argc, char** argv) {
    try {
        return sg::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "second-guess-gallery: " << error.what() << '\n';
        return 2;
    }
}
