// Vectors and rotations. +y is up. In a ship's frame, its nose points along +x and its right side
// along +z.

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

    // These convert from and to any update message, all of which have x, y and z.
    template <class Update> static Vector of(const Update &u) { return { u.x, u.y, u.z }; }
    template <class Update> void put(Update &u) const { u.x = x, u.y = y, u.z = z; }
};

// A rotation, as a unit quaternion.
struct Rotation {
    double w = 1, x = 0, y = 0, z = 0;

    static Rotation of(const float (&q)[4])
    {
        return Rotation{ q[0], q[1], q[2], q[3] }.normalised();
    }
    void put(float (&q)[4]) const
    {
        q[0] = float(w), q[1] = float(x), q[2] = float(y), q[3] = float(z);
    }

    // A yaw to the left, then a pitch upwards, then a roll to the right.
    static Rotation by(double yaw, double pitch, double roll = 0)
    {
        return Rotation{ std::cos(yaw / 2), 0, std::sin(yaw / 2), 0 } *
               Rotation{ std::cos(pitch / 2), 0, 0, std::sin(pitch / 2) } *
               Rotation{ std::cos(roll / 2), std::sin(roll / 2), 0, 0 };
    }
    static double yaw_of(Vector v) { return std::atan2(-v.z, v.x); }
    static double pitch_of(Vector v) { return std::atan2(v.y, std::hypot(v.x, v.z)); }
    static Rotation toward(Vector v) { return by(yaw_of(v), pitch_of(v)); }

    // This rotation, followed by `b` in the rotated frame.
    Rotation operator*(Rotation b) const
    {
        return Rotation{ w * b.w - x * b.x - y * b.y - z * b.z,
                         w * b.x + x * b.w + y * b.z - z * b.y,
                         w * b.y - x * b.z + y * b.w + z * b.x,
                         w * b.z + x * b.y - y * b.x + z * b.w }
            .normalised();
    }
    Vector nose() const
    {
        return { 1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y) };
    }

    Rotation normalised() const
    {
        double size = std::sqrt(w * w + x * x + y * y + z * z);
        return size > 0 ? Rotation{ w / size, x / size, y / size, z / size } : Rotation{};
    }
};

// How much one key press adds to a rate of turn. Every pair of keys uses the same four codes.
inline double nudge(unsigned code)
{
    constexpr double steps[] = { degree, -degree, degree / 10, -degree / 10 };
    return code < 4 ? steps[code] : 0;
}
