package dev.borough.host.ecs.command;

import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.ecs.type.Registry;
import dev.borough.host.problem.Text;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One segment of a command buffer: what one thread recorded without a break. It keeps its arrays for the next time. */
final class Recording {
    int[] ops = new int[8];
    long[] targets = new long[8];
    int size;

    /** The deferred handle of its first created entity. */
    long first;

    int created;

    /** By created entity: the stable id that it was given, or 0 for the next of its system's. */
    long[] stableIds = new long[8];

    /** By created entity, in playback: its handle once it has been placed. */
    long[] handles = new long[0];

    final List<Recipe> recipes = new ArrayList<>();
    final List<QueryCommand> queries = new ArrayList<>();
    final List<Staged> staged = new ArrayList<>();

    private final Registry registry;
    private final IdentityHashMap<Class<?>, Operand> operands = new IdentityHashMap<>();
    private final Int2ObjectOpenHashMap<Staged> stagedByType = new Int2ObjectOpenHashMap<>(4);
    private @Nullable Operand lastOperand;
    private int lastRecipe;
    private long origin;
    private long sinceOrigin;

    Recording(Registry registry) {
        this.registry = registry;
    }

    Operand operand(Class<?> type) {
        Operand operand = lastOperand;
        if (operand != null && operand.javaClass == type) return operand;
        operand = operands.get(type);
        if (operand == null) {
            operand = new Operand(type, registry, this::staged);
            operands.put(type, operand);
        }
        lastOperand = operand;
        return operand;
    }

    /** Null for a plain tag. */
    @Nullable
    Staged staged(ComponentType type) {
        if (type.defaults.arrays.length == 0) return null;
        Staged values = stagedByType.get(type.index);
        if (values == null) {
            values = new Staged(type);
            stagedByType.put(type.index, values);
            staged.add(values);
        }
        return values;
    }

    /** The index of the recipe for these components. */
    int recipe(Object[] components) {
        if (lastRecipe < recipes.size() && recipes.get(lastRecipe).fits(components)) return lastRecipe;
        lastRecipe = 0;
        while (lastRecipe < recipes.size() && !recipes.get(lastRecipe).fits(components)) lastRecipe++;
        if (lastRecipe == recipes.size()) {
            recipes.add(new Recipe(Arrays.stream(components)
                    .map(component -> operand(Operand.classOf(component)))
                    .toArray(Operand[]::new)));
        }
        return lastRecipe;
    }

    void add(int op, long target) {
        if (size == ops.length) {
            targets = Arrays.copyOf(targets, 2 * size);
            ops = Arrays.copyOf(ops, 2 * size);
        }
        ops[size] = op;
        targets[size++] = target;
    }

    boolean endsWith(int op) {
        return size > 0 && ops[size - 1] == op;
    }

    /** Derives the stable ids of what is created next from a key, or with 0 goes back to the system's own. */
    void setOrigin(long key) {
        origin = key;
        sinceOrigin = 0;
    }

    void requireRoom(int count) {
        if (count < 0 || count > Deferred.MOST_CREATED - created) {
            throw new IllegalArgumentException("cannot create " + count + " entities: one update creates from 0 to "
                    + Text.count(Deferred.MOST_CREATED, "new one"));
        }
    }

    /** Numbers new entities, and returns the handle of the first. */
    long defer(int count) {
        if (created + count > stableIds.length) {
            stableIds = Arrays.copyOf(stableIds, Math.max(created + count, 2 * created));
        }
        for (int i = 0; origin != 0 && i < count; i++) stableIds[created + i] = Mix.of(origin, sinceOrigin++);
        created += count;
        return first + created - count;
    }

    void clear() {
        Arrays.fill(stableIds, 0, created, 0);
        size = 0;
        created = 0;
        origin = 0;
        queries.clear();
        for (int i = 0; i < staged.size(); i++) staged.get(i).clear();
    }
}
