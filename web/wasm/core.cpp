// What a worker calls in the core: it adds a question's files one by one, then asks.
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "report/template.h"
#include "web/binding/binding.h"

// host.js has these.
extern "C" {
bool host_wants_progress();
void host_progress(const char* stage, double share_done);
void host_take_file(const char* name, const char* bytes, std::size_t size);
void host_take_reply(const char* json, std::size_t size);
}

namespace {

using namespace shardwise;

class WorkerProgress : public Progress {
  void show(std::string_view stage, double share_done) override {
    if (host_wants_progress()) host_progress(stage_text(stage).c_str(), share_done);
  }
};

std::vector<InputFile>& added_files() {
  static std::vector<InputFile> files;
  return files;
}

}  // namespace

extern "C" {

// Returns where the caller must write the file's bytes.
char* add_file(const char* name, std::size_t name_size, std::size_t size) {
  const auto bytes = std::make_shared<std::string>(size, '\0');
  added_files().push_back({std::string(name, name_size), size, [bytes] { return *bytes; }});
  return bytes->data();
}

void ask(const char* request, std::size_t size) {
  // A worker serves every account in turn, so no question may leave anything behind for the next.
  WorkerProgress progress;
  app::Context context(progress);
  const web::Reply reply = web::ask({request, size}, std::exchange(added_files(), {}), context);
  for (const app::OutputFile& file : reply.files)
    host_take_file(file.name.c_str(), file.bytes.data(), file.bytes.size());
  host_take_reply(reply.json.data(), reply.json.size());
}
}
