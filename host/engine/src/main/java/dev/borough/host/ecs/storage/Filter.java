package dev.borough.host.ecs.storage;

import static java.util.stream.Collectors.toSet;

import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which entities a query matches. It tests each archetype once, and rows only where a component can be off. */
public final class Filter {
    private static final byte[] ON = new byte[Chunk.ROWS];
    private static final byte[] OFF = new byte[Chunk.ROWS];

    static {
        Arrays.fill(OFF, (byte) 1);
    }

    /** @param groupsOf the components whose write groups' members are left out, unless these terms name them */
    public record Terms(
            List<ComponentType> all,
            List<List<ComponentType>> any,
            List<ComponentType> none,
            List<ComponentType> optional,
            List<ComponentType> changed,
            List<ComponentType> groupsOf) {
        public Stream<ComponentType> named() {
            return Stream.concat(Stream.of(all, none, optional), any.stream()).flatMap(List::stream);
        }
    }

    /** A matching archetype. */
    public static final class Match {
        public final Archetype archetype;

        /** Where each of the filter's parameters is among the archetype's types; negative where it is absent. */
        public final int[] positions;

        /** Those of its types whose being off decides what a row matches. */
        private final ComponentType[] switches;

        private Match(Archetype archetype, int[] positions, ComponentType[] switches) {
            this.archetype = archetype;
            this.positions = positions;
            this.switches = switches;
        }

        public boolean hasSwitches() {
            return switches.length > 0;
        }
    }

    public final Storage storage;
    private final Terms terms;
    private final List<ComponentType> parameters;
    private final List<Match> matches = new ArrayList<>();
    private List<ComponentType> excluded;
    private int tested;
    private int revision = -1;

    public Filter(Storage storage, Terms terms, List<ComponentType> parameters) {
        this.storage = storage;
        this.terms = terms;
        this.parameters = parameters;
        excluded = terms.none;
    }

    /** Entities with all of some components and none of others, be they disabled or prefabs. */
    public static Filter of(Storage storage, List<Class<?>> all, List<Class<?>> none) {
        Function<List<Class<?>>, List<ComponentType>> types =
                classes -> classes.stream().map(storage.registry::typeOf).toList();
        Terms terms = new Terms(types.apply(all), List.of(), types.apply(none), List.of(), List.of(), List.of());
        return new Filter(storage, terms, List.of());
    }

    public List<Match> matches() {
        if (revision != storage.registry.writeGroupRevision()) restart();
        for (; tested < storage.archetypes.size(); tested++) test(storage.archetypes.get(tested));
        return matches;
    }

    /** The chunks of the matching archetypes, as they are now. */
    public List<Chunk> chunks() {
        List<Chunk> chunks = new ArrayList<>();
        for (Match match : matches()) chunks.addAll(match.archetype.chunks);
        return chunks;
    }

    /** Whether no matching archetype has an entity. */
    public boolean isEmpty() {
        List<Match> all = matches();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).archetype.chunkCount() > 0) return false;
        }
        return true;
    }

    private void restart() {
        revision = storage.registry.writeGroupRevision();
        Set<ComponentType> named = terms.named().collect(toSet());
        Stream<ComponentType> members = terms.groupsOf.stream()
                .flatMap(type -> storage.registry.writeGroup(type).stream())
                .filter(member -> !named.contains(member));
        excluded = Stream.concat(terms.none.stream(), members).toList();
        matches.clear();
        tested = 0;
    }

    /** Whether rows of an archetype can match. Write groups count as they did when {@link #matches} was last called. */
    public boolean admits(Archetype archetype) {
        return terms.all.stream().allMatch(archetype::has)
                && (!archetype.isHidden || terms.all.stream().anyMatch(storage.registry::isHidden))
                && excluded.stream().noneMatch(type -> type.offColumn < 0 && archetype.has(type))
                && terms.any.stream().allMatch(group -> group.stream().anyMatch(archetype::has));
    }

    private void test(Archetype archetype) {
        if (!admits(archetype)) return;
        ComponentType[] switches = Stream.concat(terms.named(), excluded.stream())
                .filter(type -> type.offColumn >= 0 && archetype.has(type))
                .toArray(ComponentType[]::new);
        int[] positions = parameters.stream().mapToInt(archetype::positionOf).toArray();
        matches.add(new Match(archetype, positions, switches));
    }

    /** Whether the chunk passes the change filter of a system that last ran at version {@code since}. */
    public boolean hasChanged(Chunk chunk, long since) {
        for (int i = 0; i < terms.changed.size(); i++) {
            Columns columns = chunk.find(terms.changed.get(i));
            if (columns != null && columns.version > since) return true;
        }
        return terms.changed.isEmpty();
    }

    /** The end of the run of rows, starting at {@code from}, in which no switch changes. */
    public int runEnd(Match match, Chunk chunk, int from) {
        int end = chunk.size;
        for (ComponentType type : match.switches) {
            byte[] off = type.offFlags(chunk.get(type));
            int same = Arrays.mismatch(off, from, end, off[from] == 0 ? ON : OFF, from, end);
            if (same >= 0) end = from + same;
        }
        return end;
    }

    /** Whether a row of a matching archetype matches. */
    public boolean accepts(Match match, Chunk chunk, int row) {
        if (!match.hasSwitches()) return true;
        if (countOn(terms.all, chunk, row) < terms.all.size() || countOn(excluded, chunk, row) > 0) return false;
        for (int i = 0; i < terms.any.size(); i++) {
            if (countOn(terms.any.get(i), chunk, row) == 0) return false;
        }
        return true;
    }

    /** Writes a chunk's matching rows into {@code rows}, if given, and returns how many there are. */
    public int select(Match match, Chunk chunk, int @Nullable [] rows) {
        int count = 0;
        for (int from = 0, to; from < chunk.size; from = to) {
            to = runEnd(match, chunk, from);
            if (!accepts(match, chunk, from)) continue;
            if (rows != null) System.arraycopy(Storage.ALL_ROWS, from, rows, count, to - from);
            count += to - from;
        }
        return count;
    }

    private static int countOn(List<ComponentType> types, Chunk chunk, int row) {
        int count = 0;
        for (int i = 0; i < types.size(); i++) {
            if (isOn(types.get(i), chunk, row)) count++;
        }
        return count;
    }

    public static boolean isOn(ComponentType type, Chunk chunk, int row) {
        Columns columns = chunk.find(type);
        return columns != null && (type.offColumn < 0 || type.offFlags(columns)[row] == 0);
    }
}
