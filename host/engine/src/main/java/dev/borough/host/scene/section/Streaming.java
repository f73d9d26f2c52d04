package dev.borough.host.scene.section;

import dev.borough.api.ecs.Entity;
import dev.borough.api.save.SceneSection.State;
import dev.borough.host.ecs.EntityWorld;
import dev.borough.host.ecs.storage.Piece;
import dev.borough.host.ecs.storage.Renumbering;
import dev.borough.host.problem.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

/** Loads and unloads sections as they are wanted, each on a tick that depends only on when that was asked for. */
public final class Streaming {
    /** How long a read has before a tick waits for it. */
    private static final int READING_TICKS = 3;

    public final Metas metas;
    private final EntityWorld world;
    private final Sections sections;
    private final Consumer<Problem> problems;
    private boolean isBusy = true;

    public Streaming(EntityWorld world, Sections sections, Consumer<Problem> problems) {
        this.world = world;
        this.sections = sections;
        this.problems = problems;
        metas = new Metas(world, sections);
    }

    /**
     * Forgets what had been asked for: with streaming nothing is wanted, and without it everything is.
     *
     * @param loadsAll whether all is loaded in any case, for the systems that run when a city starts
     */
    public void reset(boolean streams, boolean loadsAll) {
        sections.streams = streams;
        metas.showScene();
        metas.request(!streams);
        if (loadsAll || !streams)
            load(sections.all.stream().filter(section -> !section.isLoaded()).toList());
        metas.show(sections.all);
    }

    /** Unloads at once what is not wanted. */
    public void shed() {
        List<Section> leaving = sections.all.stream()
                .filter(section -> section.isLoaded() && !metas.isWanted(section))
                .toList();
        unload(leaving);
        metas.show(leaving);
    }

    /** For a new city: sorts its rows by section, and, if no system can be holding a handle, numbers its entities afresh. */
    public void pack(boolean mayRenumber) {
        if (sections.all.size() > 2) sections.partition().sortRows();
        if (!mayRenumber) return;
        LongUnaryOperator translate = Renumbering.apply(world.storage);
        sections.all.forEach(section -> section.meta = new Entity(translate.applyAsLong(section.meta.handle())));
    }

    /** Takes each section one step towards what is wanted. */
    public void tick() {
        if (!metas.haveChanged() && !isBusy) return;
        List<Section> changed = new ArrayList<>();
        List<Section> arriving = new ArrayList<>();
        List<Section> leaving = new ArrayList<>();
        isBusy = false;
        for (Section section : sections.all) {
            State next = next(section, metas.isWanted(section));
            if (next == State.LOADING && section.reading == null)
                section.reading = world.workers.later(() -> sections.read(section));
            if (next == State.UNLOADED) section.reading = null;
            isBusy |= next == State.REQUESTED || next == State.LOADING || next == State.UNLOAD_REQUESTED;
            if (next == section.state) continue;
            changed.add(section);
            if (next == State.LOADING) section.due = world.clock.tick + READING_TICKS;
            if (next == State.LOADED && !section.isLoaded()) arriving.add(section);
            else if (next == State.UNLOADED && section.isLoaded()) leaving.add(section);
            else section.state = next;
        }
        unload(leaving);
        load(arriving);
        metas.show(changed);
    }

    private State next(Section section, boolean isWanted) {
        return switch (section.state) {
            case UNLOADED -> isWanted ? State.REQUESTED : State.UNLOADED;
            case REQUESTED -> isWanted ? State.LOADING : State.UNLOADED;
            case LOADING -> !isWanted ? State.UNLOADED : world.clock.tick >= section.due ? State.LOADED : State.LOADING;
            case LOADED -> isWanted ? State.LOADED : State.UNLOAD_REQUESTED;
            case UNLOAD_REQUESTED -> isWanted ? State.LOADED : State.UNLOADED;
            case FAILED -> isWanted ? State.FAILED : State.UNLOADED;
        };
    }

    private void load(List<Section> arriving) {
        if (arriving.isEmpty()) return;
        world.storage.nextVersion();
        for (Section section : arriving) {
            try {
                await(section).forEach(piece -> piece.arriveIn(world.storage));
                section.state = State.LOADED;
            } catch (IOException e) {
                section.state = State.FAILED;
                problems.accept(Sections.unreadable(section, e));
            }
        }
        world.apply(world.playback.waiting::release);
    }

    private List<Piece> await(Section section) throws IOException {
        CompletableFuture<List<Piece>> reading = section.reading;
        section.reading = null;
        try {
            return reading == null ? sections.read(section) : reading.join();
        } catch (CompletionException e) {
            // Once more, on this thread, so that the failure comes as what it is.
            return sections.read(section);
        }
    }

    private void unload(List<Section> leaving) {
        if (leaving.isEmpty()) return;
        Partition partition = sections.partition();
        world.workers.run(
                leaving.size(),
                i -> sections.swap.put(
                        leaving.get(i),
                        partition.blocksOf(leaving.get(i).index).stream()
                                .map(Supplier::get)
                                .toList()));
        for (Section section : leaving) {
            section.entities = partition.sizeOf(section.index);
            section.state = State.UNLOADED;
        }
        partition.unload(index -> !sections.all.get(index).isLoaded());
    }
}
