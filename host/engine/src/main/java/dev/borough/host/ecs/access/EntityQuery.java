package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Each;
import dev.borough.api.ecs.Query;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A built query: it walks the matching chunks, and hands each run of rows to the body's own generated {@link Loop}. */
public final class EntityQuery extends Arities {
    public final Filter filter;
    private final Access access;
    private final Parameter[] parameters;
    private final Access.Claim[] claims;
    private final boolean hasOptional;
    private final Map<Class<?>, Loops> loopsByBody = new HashMap<>();
    private @Nullable Loops lastLoops;

    EntityQuery(Access access, Filter filter, List<Parameter> parameters) {
        this.access = access;
        this.filter = filter;
        this.parameters = parameters.toArray(Parameter[]::new);
        claims = parameters.stream()
                .map(parameter -> access.declare(parameter.type(), parameter.written()))
                .toArray(Access.Claim[]::new);
        hasOptional = parameters.stream().anyMatch(Parameter::optional);
    }

    /** Fails unless the query was built in this very set-up. */
    static EntityQuery of(Query query, Access access) {
        if (query instanceof EntityQuery built && built.access == access) return built;
        throw access.misuse("used a query that it did not declare");
    }

    public long since() {
        return access.since();
    }

    @Override
    public int count() {
        return count(Integer.MAX_VALUE);
    }

    @Override
    public boolean isEmpty() {
        return count(1) == 0;
    }

    private int count(int enough) {
        access.requireSerial(this);
        int count = 0;
        List<Filter.Match> matches = filter.matches();
        for (int m = 0; m < matches.size(); m++) {
            Filter.Match match = matches.get(m);
            for (int c = 0; c < match.archetype.chunkCount() && count < enough; c++) {
                Chunk chunk = match.archetype.chunk(c);
                if (filter.hasChanged(chunk, access.since())) count += filter.select(match, chunk, null);
            }
        }
        return count;
    }

    @Override
    void run(Each body, int arity, boolean parallel) {
        access.requireSerial(this);
        Loops loops = loopsFor(body, arity);
        for (int i = 0; i < claims.length; i++) {
            if (parameters[i].written()) access.requireWrite(claims[i], this);
        }
        int visited = 0;
        access.enterLoop();
        claim(1);
        try {
            visited = parallel ? runParallel(body, loops) : runSerial(body, loops);
        } finally {
            claim(-1);
            access.leaveLoop(visited);
        }
    }

    private void claim(int change) {
        for (int i = 0; i < claims.length; i++) {
            claims[i].loops += change;
            if (parameters[i].written()) claims[i].writingLoops += change;
        }
    }

    private Loops loopsFor(Each body, int arity) {
        Loops loops = lastLoops;
        if (loops != null && loops.serves(body, arity)) return loops;
        loops = loopsByBody.get(body.getClass());
        if (loops == null || !loops.serves(body, arity)) {
            if (arity != parameters.length && arity != parameters.length + 1) {
                throw access.misuse("gave " + this + " a body with " + Text.count(arity, "parameter"));
            }
            loops = new Loops(List.of(parameters), body, arity);
            loopsByBody.put(body.getClass(), loops);
        }
        lastLoops = loops;
        return loops;
    }

    private int runSerial(Each body, Loops loops) {
        int visited = 0;
        long version = access.version();
        List<Filter.Match> matches = filter.matches();
        for (int m = 0; m < matches.size(); m++) {
            Filter.Match match = matches.get(m);
            for (int c = 0; c < match.archetype.chunkCount(); c++) {
                Chunk chunk = match.archetype.chunk(c);
                if (filter.hasChanged(chunk, access.since())) visited += visit(body, loops, match, chunk, version);
            }
        }
        return visited;
    }

    private int runParallel(Each body, Loops loops) {
        List<Filter.Match> matches = new ArrayList<>();
        List<Chunk> chunks = new ArrayList<>();
        for (Filter.Match match : filter.matches()) {
            for (int c = 0; c < match.archetype.chunkCount(); c++) {
                if (!filter.hasChanged(match.archetype.chunk(c), access.since())) continue;
                matches.add(match);
                chunks.add(match.archetype.chunk(c));
            }
        }
        long version = access.version();
        AtomicInteger visited = new AtomicInteger();
        access.inParallel(
                chunks.size(), i -> visited.addAndGet(visit(body, loops, matches.get(i), chunks.get(i), version)));
        return visited.get();
    }

    private int visit(Each body, Loops loops, Filter.Match match, Chunk chunk, long version) {
        int visited = 0;
        for (int from = 0, to; from < chunk.size(); from = to) {
            to = filter.runEnd(match, chunk, from);
            if (!filter.accepts(match, chunk, from)) continue;
            if (visited == 0) stamp(match, chunk, version);
            loops.without(absent(chunk, from))
                    .run(body, chunk.columns, match.positions, chunk.indices, filter.storage.slots, from, to);
            for (Parameter parameter : parameters) parameter.validate(chunk, from, to);
            visited += to - from;
        }
        return visited;
    }

    private void stamp(Filter.Match match, Chunk chunk, long version) {
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i].written() && match.positions[i] >= 0) chunk.columns[match.positions[i]].version = version;
        }
    }

    /** A bit for each optional parameter that a row lacks, or has switched off. */
    private int absent(Chunk chunk, int row) {
        int absent = 0;
        for (int i = 0; hasOptional && i < parameters.length; i++) {
            if (!Filter.isOn(parameters[i].type(), chunk, row)) absent |= 1 << i;
        }
        return absent;
    }

    @Override
    public String toString() {
        return "the query of " + Arrays.stream(parameters).map(Parameter::type).toList();
    }
}
