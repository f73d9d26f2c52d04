package dev.borough.host.ecs.type;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which column each field of a class goes to. Fields are matched by name, and enum constants too. */
public final class Layout {
    public final Class<?> javaClass;
    public final ComponentType type;
    public final List<Slot> slots = new ArrayList<>();

    /** By column; null where the field is no enum. */
    final EnumCodec[] codecs;

    /** One field of the class. */
    public record Slot(Class<?> owner, String name, Class<?> javaType, Kind kind, int column) {}

    Layout(Class<?> javaClass, ComponentType type) {
        this.javaClass = javaClass;
        this.type = type;
        codecs = new EnumCodec[type.schema.fields().size()];
        for (java.lang.reflect.Field declared : Shape.fieldsOf(javaClass)) {
            Field field = Shape.field(declared);
            int column = type.schema.indexOf(field.name());
            Field stored = column < 0 ? null : type.schema.fields().get(column);
            if (stored == null
                    || stored.kind() != field.kind()
                    || !Set.copyOf(stored.constants()).equals(Set.copyOf(field.constants()))) {
                throw new IllegalArgumentException(
                        javaClass.getName() + "." + field.name() + " matches no field of the component " + type);
            }
            if (field.kind() == Kind.ENUM) codecs[column] = new EnumCodec(declared.getType(), stored.constants());
            slots.add(new Slot(javaClass, field.name(), declared.getType(), field.kind(), column));
        }
    }

    /** The classes that code for this layout names. */
    public List<Class<?>> classes() {
        return Stream.concat(Stream.of(javaClass), slots.stream().map(Slot::javaType))
                .toList();
    }

    public EnumCodec[] codecs() {
        return codecs.clone();
    }
}
