// The server's side: the simulation, and saving and loading it.

#ifndef HARBOUR_HPP
#define HARBOUR_HPP

#include "game.hpp"

#include <map>
#include <string>
#include <vector>

class Harbour {
public:
    // Resumes the game in `save_file`, or starts a new one if there is no such file.
    Harbour(const char *name, std::string save_file, Network network);
    // Why the server could not start, or an empty string.
    const std::string &problem() const { return problem_; }

    void frame();
    bool save() const;
    // A line about each client's link.
    std::vector<std::string> links() const;

    snisnet::own::Server server;

private:
    struct Freighter {
        std::uint32_t ship, hold; // The ids of the freighter's two objects.
        Vec3 position, destination;
        std::vector<Lot> cargo;
    };

    bool load(std::istream &file);
    void add_crate(Crate crate);
    void launch(std::uint32_t crew, Vec3 position, std::vector<Lot> cargo);
    void steer(const snisnet_server_event &request);
    void fly(std::uint32_t crew, Freighter &freighter, float seconds);

    std::string save_file_, problem_;
    std::vector<Vec3> chart_;
    std::map<std::uint32_t, Freighter> freighters_; // The key is the crew's id.
    std::map<std::uint32_t, Crate> crates_;         // The key is the object's id.
};

#endif
