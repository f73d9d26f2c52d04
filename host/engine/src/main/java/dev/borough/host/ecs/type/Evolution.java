package dev.borough.host.ecs.type;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.borough.api.save.Migration;
import dev.borough.host.link.Guard;
import dev.borough.host.problem.Ids;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The way from a component as a save has it to the component as this city has it. What cannot be read fails only when a
 * value of it turns up, so a component that the save never used may change in any way.
 */
public final class Evolution {
    /** A saved value cannot be read by the class that is there now. */
    public static final class Unreadable extends RuntimeException {
        public final String mod;

        Unreadable(String component, String reason) {
            super("the saved " + component + " cannot be read, because " + reason, null, false, false);
            mod = Ids.modOf(component);
        }
    }

    /** The layout of the saved columns. */
    public final ComponentType saved;

    public final ComponentType type;
    private final @Nullable Class<?> javaClass;
    private final List<Conversion> conversions = new ArrayList<>();
    private final List<Method> migrations;
    private final List<Conversion> kept = new ArrayList<>();
    private final Set<String> dropped = new TreeSet<>();

    /**
     * @param javaClass null where no class declares it, and it stays as it is
     * @param adding makes the city's type, whose fields are the declared ones and then the saved ones that are kept
     */
    Evolution(Schema old, Schema declared, @Nullable Class<?> javaClass, Function<Schema, ComponentType> adding) {
        this.javaClass = javaClass;
        saved = new ComponentType(-1, old);
        migrations = javaClass == null
                ? List.of()
                : List.copyOf(History.migrationsOf(javaClass)
                        .tailMap(old.version(), false)
                        .values());
        migrations.forEach(method -> dropped.addAll(
                List.of(requireNonNull(method.getAnnotation(Migration.class)).drops())));
        List<Field> fields = new ArrayList<>(declared.fields());
        Set<String> taken = new HashSet<>(dropped);
        if (javaClass != null && !saved.isDerived)
            Shape.fieldsOf(javaClass).forEach(field -> match(field, declared, taken));
        for (int source = 0; source < old.fields().size() && !saved.isDerived; source++) {
            Field field = old.fields().get(source);
            if (taken.contains(field.name())) continue;
            if (javaClass != null) fields.add(field);
            kept.add(new Conversion(field, source, field, javaClass == null ? source : fields.size() - 1, Map.of()));
        }
        conversions.addAll(kept);
        type = adding.apply(new Schema(
                declared.id(), List.copyOf(fields), declared.traits(), declared.cellSize(), declared.version()));
    }

    /** A saved field that keeps its name is never taken for another's former one. */
    private void match(java.lang.reflect.Field field, Schema declared, Set<String> taken) {
        Map<String, String> constants = new HashMap<>();
        for (java.lang.reflect.Field constant :
                field.getType().isEnum() ? field.getType().getDeclaredFields() : new java.lang.reflect.Field[0]) {
            if (!constant.isEnumConstant()) continue;
            History.namesOf(constant.getName(), constant)
                    .forEach(name -> constants.putIfAbsent(name, constant.getName()));
            constants.put(constant.getName(), constant.getName());
        }
        int target = declared.indexOf(field.getName());
        History.namesOf(field.getName(), field).stream()
                .filter(name -> saved.schema.indexOf(name) >= 0
                        && (name.equals(field.getName()) || declared.indexOf(name) < 0)
                        && taken.add(name))
                .findFirst()
                .map(saved.schema::indexOf)
                .ifPresent(source -> conversions.add(new Conversion(
                        saved.schema.fields().get(source),
                        source,
                        declared.fields().get(target),
                        target,
                        constants)));
    }

    /** Whether saved columns can be used as they are. */
    public boolean isNone() {
        return saved.schema.equals(type.schema);
    }

    /** Whether {@link #apply} runs a mod's code. */
    public boolean migrates() {
        return !migrations.isEmpty();
    }

    /** A field that no class has keeps the default that it was saved with. */
    public void keepDefaults(Columns savedDefaults) {
        kept.forEach(field -> field.apply(savedDefaults, type.fieldDefaults, 1, type.id()));
    }

    /** Rows of {@link #type} for rows of {@link #saved}. Call it inside the guard if it {@link #migrates}. */
    public Columns apply(Columns old, int rows, Registry registry) {
        requireReadable(old, rows);
        Columns columns = type.newColumns(rows);
        type.defaults.fill(0, columns, 0, rows);
        if (saved.offColumn >= 0 && type.offColumn >= 0)
            System.arraycopy(saved.offFlags(old), 0, type.offFlags(columns), 0, rows);
        if (!type.isBuffer) convert(old, columns, rows, registry);
        for (int row = 0; type.isBuffer && row < rows; row++) {
            Elements from = old.elements(row);
            if (from == null) continue;
            Elements to = type.elementsFor(columns, row);
            type.fieldDefaults.fill(0, to.columns, to.extend(from.size()), from.size());
            convert(from.columns, to.columns, from.size(), registry);
        }
        return columns;
    }

    private void requireReadable(Columns old, int rows) {
        Schema was = saved.schema;
        String obstacle = was.version() > type.schema.version()
                ? "it has version " + was.version() + ", and the mod knows up to " + type.schema.version()
                : saved.isBuffer != type.isBuffer
                        ? "it changed between a buffer and one value"
                        : was.cellSize() != type.schema.cellSize()
                                ? "its cellSize changed from " + was.cellSize()
                                : type.isDerived
                                        ? "it became @Derived"
                                        : saved.offColumn >= 0
                                                        && type.offColumn < 0
                                                        && IntStream.range(0, rows)
                                                                .anyMatch(row -> saved.offFlags(old)[row] != 0)
                                                ? "it is switched off somewhere, and no longer enableable"
                                                : null;
        if (obstacle != null) throw new Unreadable(type.id(), obstacle);
    }

    private void convert(Columns old, Columns columns, int rows, Registry registry) {
        conversions.forEach(conversion -> conversion.apply(old, columns, rows, type.id()));
        if (migrates()) migrate(registry.binding(requireNonNull(javaClass)), old, columns, rows);
    }

    private <T> void migrate(Binding<T> binding, Columns old, Columns columns, int rows) {
        for (int row = 0; row < rows; row++) {
            T value = binding.get(columns, row);
            for (Method migration : migrations) Guard.invoke(migration, value, new SavedRow(saved.schema, old, row));
            binding.requireSettled(value);
            binding.store(columns.arrays, row, value);
        }
    }

    /** What loading does to it, in words. */
    public List<String> changes() {
        if (javaClass == null || saved.isDerived) return List.of();
        Set<Integer> filled = conversions.stream().map(Conversion::target).collect(toSet());
        return Stream.of(
                        saved.id().equals(type.id()) ? Stream.<String>empty() : Stream.of("was " + saved.id()),
                        migrates()
                                ? Stream.of("migrates from version " + saved.schema.version() + " to "
                                        + type.schema.version())
                                : Stream.<String>empty(),
                        conversions.stream().flatMap(Conversion::changes),
                        dropped.stream()
                                .filter(name -> saved.schema.indexOf(name) >= 0)
                                .map(name -> "drops the saved field " + name),
                        IntStream.range(0, type.schema.fields().size())
                                .filter(column -> !filled.contains(column))
                                .mapToObj(column -> "gains the field "
                                        + type.schema.fields().get(column).name()),
                        kept.stream()
                                .map(field -> "keeps the field " + field.from().name() + ", which its class lacks"))
                .flatMap(changes -> changes)
                .map(change -> type.id() + " " + change)
                .toList();
    }
}
