#pragma once

// Serialises map elements with QDataStream. Reading and writing share one list of members, so they always agree.

#include "core/map/map.h"

#include <QDataStream>

#include <bit>
#include <tuple>

namespace wadwright::stream {

template <class Part, class Type>
concept Is = std::same_as<std::remove_const_t<Part>, Type>;

auto members(Is<glm::dvec2> auto& point) {
    return std::tie(point.x, point.y);
}
auto members(Is<NameId> auto& name) {
    return std::tie(name.index);
}
auto members(Is<Field> auto& field) {
    return std::tie(field.key, field.value);
}
auto members(Is<ForeignBlock> auto& block) {
    return std::tie(block.kind, block.fields);
}
auto members(Is<Vertex> auto& vertex) {
    auto& [position, fields] = vertex;
    return std::tie(position, fields);
}
auto members(Is<Linedef> auto& line) {
    auto& [start, end, front, back, flags, otherFlagBits, special, tag, args, fields] = line;
    return std::tie(start, end, front, back, flags, otherFlagBits, special, tag, args, fields);
}
auto members(Is<Sidedef> auto& side) {
    auto& [offset, upper, middle, lower, sector, fields] = side;
    return std::tie(offset, upper, middle, lower, sector, fields);
}
auto members(Is<Sector> auto& sector) {
    auto& [floorHeight, ceilingHeight, floor, ceiling, light, special, tag, fields] = sector;
    return std::tie(floorHeight, ceilingHeight, floor, ceiling, light, special, tag, fields);
}
auto members(Is<Thing> auto& thing) {
    auto& [position, height, angle, type, flags, otherFlagBits, tag, special, args, fields] = thing;
    return std::tie(position, height, angle, type, flags, otherFlagBits, tag, special, args, fields);
}

enum class RefKind : quint8 { None, Valid, Dangling };

class Writer {
public:
    explicit Writer(QByteArray& bytes) : m_stream(&bytes, QIODeviceBase::WriteOnly) {
        m_stream.setVersion(QDataStream::Qt_6_0);
    }

    template <class... Parts>
    void operator()(const Parts&... parts) {
        (write(parts), ...);
    }

private:
    template <class Part>
    void write(const Part& part) {
        if constexpr (requires { members(part); })
            std::apply(*this, members(part));
        else
            m_stream << part;
    }
    void write(std::int64_t number) { m_stream << static_cast<qint64>(number); }
    void write(const std::string& text) { m_stream << QByteArray(text.data(), std::ssize(text)); }
    void write(const std::array<int, 5>& args) { std::apply(*this, args); }
    void write(const Field::Value& value) {
        write(static_cast<quint8>(value.index()));
        std::visit(*this, value);
    }
    template <class Flag>
    void write(FlagSet<Flag> flags) {
        write(std::bit_cast<quint32>(flags));
    }
    template <class Element>
    void write(Ref<Element> ref) {
        (*this)(ref.isNone() ? RefKind::None : ref.isDangling() ? RefKind::Dangling : RefKind::Valid, ref.number());
    }
    template <class Part>
    void write(const std::vector<Part>& parts) {
        write(static_cast<quint32>(parts.size()));
        for (const Part& part : parts)
            write(part);
    }

    QDataStream m_stream;
};

class Reader {
public:
    explicit Reader(const QByteArray& bytes) : m_stream(bytes) { m_stream.setVersion(QDataStream::Qt_6_0); }

    template <class... Parts>
    void operator()(Parts&... parts) {
        (read(parts), ...);
    }
    template <class Part>
    [[nodiscard]] Part next() {
        Part part{};
        read(part);
        return part;
    }
    [[nodiscard]] bool ok() const { return m_stream.status() == QDataStream::Ok; }

private:
    template <class Part>
    void read(Part& part) {
        if constexpr (requires { members(part); })
            std::apply(*this, members(part));
        else
            m_stream >> part;
    }
    void read(std::string& text) { text = next<QByteArray>().toStdString(); }
    void read(std::array<int, 5>& args) { std::apply(*this, args); }
    void read(Field::Value& value) {
        const auto kind = next<quint8>();
        if (kind == 0)
            value = next<bool>();
        else if (kind == 1)
            value = static_cast<std::int64_t>(next<qint64>());
        else if (kind == 2)
            value = next<double>();
        else
            value = next<std::string>();
    }
    template <class Flag>
    void read(FlagSet<Flag>& flags) {
        flags = std::bit_cast<FlagSet<Flag>>(next<quint32>());
    }
    template <class Element>
    void read(Ref<Element>& ref) {
        const auto kind = next<RefKind>();
        const auto number = next<quint32>();
        if (kind != RefKind::None)
            ref = kind == RefKind::Valid ? Id<Element>{number} : Ref<Element>::fromFile(number, 0);
    }
    template <class Part>
    void read(std::vector<Part>& parts) {
        for (auto count = next<quint32>(); count > 0 && ok(); --count)
            parts.push_back(next<Part>());
    }

    QDataStream m_stream;
};

} // namespace wadwright::stream
