#include "lab/profile/export.hpp"

#include "lab/json.hpp"
#include "session/clock.hpp"
#include "store/profile/history_export.hpp"

namespace sg::lab {

void export_history(ChosenSave& save, const std::filesystem::path& parent, bool json, std::ostream& out) {
    const std::filesystem::path into = parent.empty() ? save.folders.exports() : parent;
    try {
        HistoryExport job(into, system_time(), save.profile.name);
        for (bool done = false; !done;) done = job.advance(*save.db);
        if (json)
            print_json(
                {{"folder", job.folder().string()}, {"rows", job.rows()}, {"profile", save.profile_name()}},
                out);
        else
            out << job.folder().string() << '\n';
    } catch (const std::system_error& error) {
        throw std::runtime_error("cannot export to " + into.string() + ": " + error.code().message());
    }
}

}  // namespace sg::lab
