// Points and turns. +y is up, and in its own axes a ship's nose is +x and its right side +z.

#pragma once

#include <algorithm>
#include <cmath>

constexpr double pi = 3.14159265358979323846, degree = pi / 180;

struct Vector {
    double x = 0, y = 0, z = 0;

    Vector operator+(Vector other) const { return { x + other.x, y + other.y, z + other.z }; }
    Vector operator-(Vector other) const { return *this + other * -1; }
    Vector operator*(double factor) const { return { x * factor, y * factor, z * factor }; }
    double dot(Vector other) const { return x * other.x + y * other.y + z * other.z; }
    double length() const { return std::sqrt(dot(*this)); }
    Vector scaled_to(double size) const { return *this * (size / std::max(length(), 1e-9)); }

    // Every update has x, y and z.
    template <class Update> static Vector of(const Update &it) { return { it.x, it.y, it.z }; }
    template <class Update> void put(Update &it) const { it.x = x, it.y = y, it.z = z; }
};

struct Turn {
    double w = 1, x = 0, y = 0, z = 0;

    static Turn of(const float (&q)[4]) { return Turn{ q[0], q[1], q[2], q[3] }.normalised(); }
    void put(float (&q)[4]) const
    {
        q[0] = float(w), q[1] = float(x), q[2] = float(y), q[3] = float(z);
    }

    // Nose left, then nose up, then right side down.
    static Turn by(double yaw, double pitch, double roll = 0)
    {
        return Turn{ std::cos(yaw / 2), 0, std::sin(yaw / 2), 0 } *
               Turn{ std::cos(pitch / 2), 0, 0, std::sin(pitch / 2) } *
               Turn{ std::cos(roll / 2), std::sin(roll / 2), 0, 0 };
    }
    static double yaw_of(Vector way) { return std::atan2(-way.z, way.x); }
    static double pitch_of(Vector way) { return std::atan2(way.y, std::hypot(way.x, way.z)); }
    static Turn toward(Vector way) { return by(yaw_of(way), pitch_of(way)); }

    // This turn, and then `b` in the axes that it leaves.
    Turn operator*(Turn b) const
    {
        return Turn{ w * b.w - x * b.x - y * b.y - z * b.z, w * b.x + x * b.w + y * b.z - z * b.y,
                     w * b.y - x * b.z + y * b.w + z * b.x, w * b.z + x * b.y - y * b.x + z * b.w }
            .normalised();
    }
    Vector nose() const
    {
        return { 1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y) };
    }

    Turn normalised() const
    {
        double size = std::sqrt(w * w + x * x + y * y + z * z);
        return size > 0 ? Turn{ w / size, x / size, y / size, z / size } : Turn{};
    }
};

// What one press of a key adds to a rate of turn. Every pair of keys has the same four codes.
inline double nudge(unsigned code)
{
    constexpr double steps[] = { degree, -degree, degree / 10, -degree / 10 };
    return code < 4 ? steps[code] : 0;
}
