package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Each;
import dev.borough.host.link.Bodies;
import dev.borough.host.link.Usage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The loops of one body over one query: one for each combination of absent optional components that turns up. */
final class Loops {
    private final List<Parameter> parameters;
    private final Class<?> bodyClass;
    private final int arity;
    private final Usage usage;

    /** Read without a lock, which is safe because a loop's fields are final. */
    private final @Nullable Loop[] byAbsent;

    Loops(List<Parameter> parameters, Each body, int arity) {
        this.parameters = parameters;
        this.arity = arity;
        bodyClass = body.getClass();
        usage = Bodies.usageOf(body, arity);
        byAbsent = new Loop[1 << parameters.size()];
    }

    boolean serves(Each body, int bodyArity) {
        return body.getClass() == bodyClass && bodyArity == arity;
    }

    Loop without(int absent) {
        Loop loop = byAbsent[absent];
        return loop != null ? loop : generate(absent);
    }

    private synchronized Loop generate(int absent) {
        Loop loop = byAbsent[absent];
        if (loop == null) {
            loop = LoopWriter.write(parameters, absent, usage);
            byAbsent[absent] = loop;
        }
        return loop;
    }
}
