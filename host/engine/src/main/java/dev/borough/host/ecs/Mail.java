package dev.borough.host.ecs;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The events of the phase that is ending. They go out in rounds, since a handler may send more. */
final class Mail {
    private static final int MOST_ROUNDS = 64;
    private static final int MOST_EVENTS = 1_000_000;

    /** In the order of playback. */
    private final List<Object> sent;

    private final Map<Class<?>, List<Object>> delivering = new HashMap<>();

    /** The kinds of event that handlers have sent in answer to each kind, in this phase. */
    private final Map<Class<?>, Set<Class<?>>> answers = new HashMap<>();

    private int round;

    Mail(List<Object> sent) {
        this.sent = sent;
    }

    /** Starts a round with what has been sent. Returns false, and ends the phase, if that is nothing. */
    boolean nextRound() {
        if (round == 0 && sent.isEmpty()) return false;
        delivering.clear();
        for (Object event : sent)
            delivering
                    .computeIfAbsent(event.getClass(), kind -> new ArrayList<>())
                    .add(event);
        sent.clear();
        round = delivering.isEmpty() ? 0 : round + 1;
        if (round == 0) answers.clear();
        return round > 0;
    }

    int round() {
        return round;
    }

    List<Object> of(Class<?> kind) {
        return delivering.getOrDefault(kind, List.of());
    }

    /** Plays a handler's commands back. Fails, and drops its events, if they keep a circle of events going for too long. */
    void answer(Class<?> kind, Runnable playback) {
        int before = sent.size();
        playback.run();
        List<Object> own = sent.subList(before, sent.size());
        Set<Class<?>> kinds = own.stream().map(Object::getClass).collect(toSet());
        answers.computeIfAbsent(kind, key -> new HashSet<>()).addAll(kinds);
        if ((round < MOST_ROUNDS && (round == 1 || sent.size() < MOST_EVENTS)) || !leadTo(kinds, kind, new HashSet<>()))
            return;
        own.clear();
        throw new IllegalStateException(
                "it keeps answering " + kind.getSimpleName() + " with events that lead to more of them");
    }

    private boolean leadTo(Set<Class<?>> kinds, Class<?> goal, Set<Class<?>> seen) {
        return kinds.contains(goal)
                || kinds.stream()
                        .anyMatch(kind -> seen.add(kind) && leadTo(answers.getOrDefault(kind, Set.of()), goal, seen));
    }
}
