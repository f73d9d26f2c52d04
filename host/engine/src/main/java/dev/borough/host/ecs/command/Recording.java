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

/**
 * One segment of a command buffer: what one thread recorded without a break. Commands with the same op in a row are one
 * run. It keeps its arrays for the next time.
 */
final class Recording {
    /** Three numbers a run: its op, and how many targets and created entities came before it. */
    private int[] runs = new int[12];

    int runCount;
    long[] targets = new long[8];
    private int targetCount;

    /** The deferred handle of its first created entity. */
    long first;

    int created;

    /** By created entity: the stable id that it was given. 0, or none, means the next of its system's. */
    private long[] givenIds = new long[0];

    private int given;

    /** By created entity, in playback: its handle once it has been placed. */
    long[] handles = new long[0];

    final List<Recipe> recipes = new ArrayList<>();
    final List<QueryCommand> queries = new ArrayList<>();
    final List<Staged> staged = new ArrayList<>();
    final List<Object> events = new ArrayList<>();

    private final Registry registry;
    private final IdentityHashMap<Class<?>, Operand> operands = new IdentityHashMap<>();
    private final Int2ObjectOpenHashMap<Staged> stagedByType = new Int2ObjectOpenHashMap<>(4);
    private @Nullable Operand lastOperand;
    private @Nullable Recipe lastRecipe;
    private int lastOp = Op.NONE;
    private long origin;
    private long sinceOrigin;

    Recording(Registry registry) {
        this.registry = registry;
    }

    /** For a value or its class. */
    Operand operand(Object component) {
        Operand operand = lastOperand;
        return operand != null && operand.takes(component) ? operand : findOperand(Operand.classOf(component));
    }

    private Operand findOperand(Class<?> type) {
        Operand operand = operands.get(type);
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

    Recipe recipe(Object[] components) {
        Recipe recipe = lastRecipe;
        if (recipe == null || !recipe.fits(components)) {
            recipe = findRecipe(components);
            lastRecipe = recipe;
        }
        return recipe;
    }

    /** For a {@link Shortcut}, which always gives the same array. */
    Recipe recipeAt(Object[] classes) {
        Recipe recipe = lastRecipe;
        if (recipe == null || recipe.site != classes) {
            recipe = recipe(classes);
            recipe.site = classes;
        }
        return recipe;
    }

    private Recipe findRecipe(Object[] components) {
        for (int i = 0; i < recipes.size(); i++) {
            if (recipes.get(i).fits(components)) return recipes.get(i);
        }
        Recipe recipe = new Recipe(
                this,
                recipes.size(),
                Arrays.stream(components).map(this::operand).toArray(Operand[]::new));
        recipes.add(recipe);
        return recipe;
    }

    /** Goes on with the last run, or starts one. */
    void begin(int op) {
        if (op != lastOp) startRun(op);
    }

    private void startRun(int op) {
        if (3 * runCount == runs.length) runs = Arrays.copyOf(runs, 2 * runs.length);
        runs[3 * runCount] = op;
        runs[3 * runCount + 1] = targetCount;
        runs[3 * runCount + 2] = created;
        runCount++;
        lastOp = op;
    }

    void add(int op, long target) {
        if (targetCount == targets.length) targets = Arrays.copyOf(targets, 2 * targetCount);
        begin(op);
        targets[targetCount++] = target;
    }

    boolean endsWith(int op, long target) {
        return lastOp == op && targets[targetCount - 1] == target;
    }

    int op(int run) {
        return runs[3 * run];
    }

    /** The run after the last may be asked for too. */
    int targetsBefore(int run) {
        return run == runCount ? targetCount : runs[3 * run + 1];
    }

    int createdBefore(int run) {
        return run == runCount ? created : runs[3 * run + 2];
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
        for (int i = 0; origin != 0 && i < count; i++) give(created + i, Mix.of(origin, sinceOrigin++));
        created += count;
        return first + created - count;
    }

    void give(int number, long stableId) {
        if (number >= givenIds.length) givenIds = Arrays.copyOf(givenIds, 2 * number + 8);
        givenIds[number] = stableId;
        given = number + 1;
    }

    /** In playback: writes the stable ids of a range of created entities into the same range of {@code ids}. */
    void identify(int from, int to, Author author, long[] ids) {
        int number = from;
        for (; number < Math.min(to, given); number++)
            ids[number] = givenIds[number] != 0 ? givenIds[number] : author.nextStableId();
        author.nextStableIds(ids, number, to);
    }

    void clear() {
        Arrays.fill(givenIds, 0, given, 0);
        given = 0;
        runCount = 0;
        targetCount = 0;
        lastOp = Op.NONE;
        created = 0;
        origin = 0;
        queries.clear();
        events.clear();
        for (int i = 0; i < staged.size(); i++) staged.get(i).clear();
        for (int i = 0; i < recipes.size(); i++) recipes.get(i).clear();
    }
}
