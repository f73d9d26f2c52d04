package dev.borough.host.ecs.type;

import dev.borough.api.ecs.Component;
import dev.borough.api.ecs.Derived;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads a schema off a class, without running any of its code. */
public final class Shape {
    /** Far above any real component, and low enough that the widest loop fits in one method. */
    private static final int MOST_FIELDS = 128;

    private Shape() {}

    /** @throws IllegalArgumentException naming the class or field that is not allowed */
    public static Schema of(String mod, Class<?> type) {
        Component component = annotation(type);
        String id = Ids.qualify(mod, component.value());
        if (!Ids.isName(Ids.nameOf(id))) {
            throw refuse(type, "has the name " + Text.quote(component.value()) + ": " + Ids.NAME_RULE);
        }
        Set<Schema.Trait> traits = EnumSet.noneOf(Schema.Trait.class);
        if (component.cellSize() < 0) throw refuse(type, "has a negative cellSize");
        if (component.cellSize() > 0 && (component.buffer() || component.enableable())) {
            throw refuse(type, "is a grid's cell, which cannot be a buffer or enableable");
        }
        if (component.buffer() || component.cellSize() > 0) traits.add(Schema.Trait.BUFFER);
        if (component.enableable()) traits.add(Schema.Trait.ENABLEABLE);
        if (component.prefabOnly()) traits.add(Schema.Trait.PREFAB_ONLY);
        if (type.isAnnotationPresent(Derived.class)) traits.add(Schema.Trait.DERIVED);
        if (traits.contains(Schema.Trait.DERIVED) && component.enableable()) {
            throw refuse(type, "cannot be both @Derived and enableable");
        }
        return new Schema(
                id,
                fieldsOf(type).stream().map(Shape::field).toList(),
                traits,
                component.cellSize(),
                History.versionOf(type));
    }

    static Component annotation(Class<?> type) {
        Component component = type.getAnnotation(Component.class);
        if (component == null) throw new IllegalArgumentException(type.getName() + " is not annotated with @Component");
        return component;
    }

    static List<java.lang.reflect.Field> fieldsOf(Class<?> type) {
        if (!Modifier.isPublic(type.getModifiers())) throw refuse(type, "must be public");
        if (Modifier.isAbstract(type.getModifiers()) || type.getSuperclass() != Object.class) {
            throw refuse(type, "must be a plain class: not a record, an enum, abstract or a subclass");
        }
        if (Arrays.stream(type.getConstructors()).noneMatch(constructor -> constructor.getParameterCount() == 0)) {
            throw refuse(type, "needs a public constructor that takes nothing, so a nested class must be static");
        }
        List<java.lang.reflect.Field> fields = Arrays.stream(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
        if (fields.size() > MOST_FIELDS) throw refuse(type, "has more than " + MOST_FIELDS + " fields");
        if (fields.stream().map(java.lang.reflect.Field::getName).distinct().count() < fields.size()) {
            throw refuse(type, "has two fields of one name");
        }
        return fields;
    }

    static Field field(java.lang.reflect.Field field) {
        Class<?> owner = field.getDeclaringClass();
        Class<?> type = field.getType();
        String named = "has the field " + field.getName();
        if (!Modifier.isPublic(field.getModifiers()) || Modifier.isFinal(field.getModifiers())) {
            throw refuse(owner, named + ", which must be public and not final");
        }
        Kind kind = Kind.ofField(type)
                .orElseThrow(() -> refuse(
                        owner,
                        named + " of type " + type.getSimpleName()
                                + ": use a primitive, an enum, String or Entity, and a buffer for a list"));
        if (!Modifier.isPublic(type.getModifiers())) throw refuse(owner, named + ", whose enum must be public");
        List<String> constants = kind != Kind.ENUM
                ? List.of()
                : Arrays.stream(type.getDeclaredFields())
                        .filter(java.lang.reflect.Field::isEnumConstant)
                        .map(java.lang.reflect.Field::getName)
                        .toList();
        return new Field(field.getName(), kind, constants);
    }

    static IllegalArgumentException refuse(Class<?> type, String fault) {
        return new IllegalArgumentException("the component " + type.getName() + " " + fault);
    }
}
