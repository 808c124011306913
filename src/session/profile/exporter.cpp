#include "session/profile/exporter.hpp"

#include "store/files/text_file.hpp"
#include "store/profile/history_export.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

void Exporter::start() {
    using Stage = ExportStatus::Stage;
    if (status_.stage == Stage::Working) return;
    status_ = {Stage::Working};
    const auto report = [this](const ExportStatus& status) { return [this, status] { status_ = status; }; };
    saves_.run_chore([report, parent = parent_, profile = profile_, now = clock_(),
                      job = std::shared_ptr<HistoryExport>()](Database& db) mutable -> SaveQueue::Reply {
        try {
            if (!job) job = std::make_shared<HistoryExport>(parent, now, profile);
            if (!job->advance(db)) return {};
            return report({Stage::Done, job->folder(), job->rows()});
        } catch (const std::runtime_error& error) {
            job.reset();
            return report({.stage = Stage::Failed, .cause = cause_of(error)});
        }
    });
}

}  // namespace sg
