#include "svg/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

#include "store/rules/drawing.hpp"

namespace sg {

// Only memory is limited here. draw_within_limits watches the time.
void prepare_to_draw() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY},
        .ProcessMemoryLimit = SIZE_T{Drawing::most_megabytes} << 20U};
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    _setmode(_fileno(stdout), _O_BINARY);
}

}  // namespace sg
