package dev.borough.host.data;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.borough.api.base.Appearance;
import dev.borough.api.ecs.Entity;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Elements;
import dev.borough.host.ecs.type.Field;
import dev.borough.host.ecs.type.Kind;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.json.Json;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A component as a data file or a map gives it.
 *
 * @param rows the fields that were given, by column: one row, or one for each element of a buffer
 */
public record ComponentData(ComponentType type, List<Map<Integer, Object>> rows) {
    /** The value of an {@code Entity} field, which in a file can only be a prefab. */
    private record PrefabId(String id) {}

    /**
     * Reads a {@code components} object.
     *
     * @param isAbsent whether an id is of an optional mod that is not there
     * @param prefab gives the id that a value names, having reported it if it is unknown
     */
    public static List<ComponentData> readAll(
            Json components,
            Registry registry,
            BiPredicate<Json, String> isAbsent,
            Function<Json, Optional<String>> prefab) {
        List<ComponentData> all = new ArrayList<>();
        components.members().forEach((key, value) -> {
            String id = value.withText(key).id();
            ComponentType type = registry.find(id);
            if (!value.isPresent() || isAbsent.test(value, id)) return;
            if (type == null) {
                List<String> known = registry.types().stream()
                        .filter(ComponentData::isWritable)
                        .map(ComponentType::id)
                        .toList();
                value.keyError(
                        "unknown component " + Text.quote(id), Text.suggest(id, known, "install the mod that has it"));
            } else if (!isWritable(type)) {
                value.keyError(
                        Text.quote(id) + " cannot be set from a file", "remove it: the engine or a system sets it");
            } else {
                all.add(read(type, value, prefab));
            }
        });
        return all;
    }

    /** @param prefab gives what an {@code Entity} field names, for {@link #over} to look up */
    public static ComponentData read(ComponentType type, Json value, Function<Json, Optional<String>> prefab) {
        Stream<Json> rows = type.isBuffer ? value.items().stream() : Stream.of(value);
        return new ComponentData(
                type, rows.map(row -> readRow(type, row, prefab)).toList());
    }

    /** What {@link #readAll} reads as these. */
    public static JsonObject writeAll(List<ComponentData> all) {
        JsonObject json = new JsonObject();
        for (ComponentData data : all) {
            JsonArray rows = new JsonArray();
            data.rows.forEach(row -> rows.add(data.writeRow(row)));
            json.add(data.type.id(), data.type.isBuffer ? rows : rows.get(0));
        }
        return json;
    }

    private JsonObject writeRow(Map<Integer, Object> row) {
        JsonObject json = new JsonObject();
        row.forEach((column, value) -> {
            String field = type.schema.fields().get(column).name();
            if (value instanceof Boolean truth) json.addProperty(field, truth);
            else if (value instanceof Number number)
                json.addProperty(field, value instanceof Float ? (Number) number.doubleValue() : number);
            else json.addProperty(field, value instanceof PrefabId prefab ? prefab.id : value.toString());
        });
        return json;
    }

    private static boolean isWritable(ComponentType type) {
        return !type.isDerived && !type.isGrid() && isContent(type);
    }

    /** Whether a component says what an object is, rather than being part of the engine's own bookkeeping. */
    public static boolean isContent(ComponentType type) {
        return !Ids.modOf(type.id()).equals(Ids.ENGINE)
                || Set.of("borough:disabled", "borough:city_wide", "borough:ghost")
                        .contains(type.id());
    }

    private static Map<Integer, Object> readRow(ComponentType type, Json row, Function<Json, Optional<String>> prefab) {
        List<Field> fields = type.schema.fields();
        row.only(fields.stream().map(Field::name).toList());
        Map<Integer, Object> values = new TreeMap<>();
        for (int column = 0; column < fields.size(); column++) {
            Json value = row.get(fields.get(column).name());
            if (value.isPresent()) values.put(column, readField(fields.get(column), value, prefab));
            if (value.isPresent() && type.id().equals("base:appearance"))
                checkAppearance(fields.get(column), value, values.get(column));
        }
        return values;
    }

    private static void checkAppearance(Field field, Json given, @Nullable Object value) {
        if (value instanceof Float size && size < 0) given.error(given + " is not a size", "give 0 or more metres");
        if (given.isText() && field.kind() == Kind.STRING && !Appearance.isColor(given.text("")))
            given.error(given + " is not a colour", "write it as #rrggbb, such as \"#3f7a3a\"");
    }

    private static Object readField(Field field, Json value, Function<Json, Optional<String>> prefab) {
        return switch (field.kind()) {
            case BOOLEAN -> value.truth(false);
            case BYTE -> (byte) value.whole(Byte.MIN_VALUE, Byte.MAX_VALUE, 0);
            case SHORT -> (short) value.whole(Short.MIN_VALUE, Short.MAX_VALUE, 0);
            case INT -> (int) value.whole(Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
            case LONG -> value.whole(Long.MIN_VALUE, Long.MAX_VALUE, 0);
            case FLOAT -> (float) value.number(-Float.MAX_VALUE, Float.MAX_VALUE, 0);
            case DOUBLE -> value.number(-Double.MAX_VALUE, Double.MAX_VALUE, 0);
            case CHAR -> {
                String text = value.text(" ");
                if (text.length() != 1) value.error(value + " is not one character", "write exactly one");
                yield (text + " ").charAt(0);
            }
            case ENUM -> value.oneOf(field.constants(), "");
            case ENTITY -> prefab.apply(value).<Object>map(PrefabId::new).orElse(Entity.NONE);
            case STRING, ELEMENTS -> value.text("");
        };
    }

    /** One row: these fields, over those of a row of {@code base}. A buffer's elements replace the base's. */
    public Columns over(Columns base, int row, Function<String, Entity> prefabs) {
        Columns result = type.newColumns(1);
        if (!type.isBuffer) {
            base.fill(row, result, 0, 1);
            write(rows.get(0), result, 0, prefabs);
            return result;
        }
        for (Map<Integer, Object> element : rows) {
            Elements elements = type.elementsFor(result, 0);
            int index = elements.extend(1);
            type.fieldDefaults.fill(0, elements.columns, index, 1);
            write(element, elements.columns, index, prefabs);
        }
        return result;
    }

    private void write(Map<Integer, Object> values, Columns columns, int row, Function<String, Entity> prefabs) {
        values.forEach((column, value) -> type.schema
                .fields()
                .get(column)
                .set(columns.arrays[column], row, value instanceof PrefabId name ? prefabs.apply(name.id) : value));
    }

    /** Changes whenever the values that this gives would, so the class's defaults are part of it. */
    @Override
    public String toString() {
        List<Field> fields = type.schema.fields();
        return type + " " + rows
                + IntStream.range(0, fields.size())
                        .mapToObj(i ->
                                " " + fields.get(i).name() + "=" + fields.get(i).get(type.fieldDefaults.arrays[i], 0))
                        .collect(joining());
    }
}
