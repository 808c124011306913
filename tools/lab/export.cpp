#include "lab/export.hpp"

#include <nlohmann/json.hpp>

#include "session/clock.hpp"
#include "store/history_export.hpp"
#include "store/profiles.hpp"
#include "store/save_file.hpp"
#include "store/text_file.hpp"

namespace sg::lab {

void export_history(const ExportRequest& request, bool json, std::ostream& out) {
    const Folders folders = player_folders(request.data_dir);
    const Profile profile = profile_named(folders, request.profile);
    SaveFile save = SaveFile::open_to_read(save_of(folders, profile));
    const std::filesystem::path into = request.into.empty() ? folders.exports() : request.into;
    try {
        HistoryExport job(into, system_time(), profile.name);
        for (bool done = false; !done;) done = job.advance(save.db());
        const nlohmann::ordered_json report{{"folder", job.folder().string()}, {"rows", job.rows()}};
        out << (json ? report.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace)
                     : job.folder().string())
            << '\n';
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot export to " + into.string() + ": " + cause_of(error));
    }
}

}  // namespace sg::lab
