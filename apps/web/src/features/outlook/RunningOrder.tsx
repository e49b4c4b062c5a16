import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from "@dnd-kit/core";
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from "@dnd-kit/sortable";
import { type Classified, counted, driverName, STATUS_CODES } from "@pitboard/rules-core";
import { ArrowDown, ArrowUp, Ban, GripVertical } from "lucide-react";
import type { ReactNode } from "react";
import { useSeason } from "../../data/season";
import { IconButton } from "../../ui/Button";
import { Livery } from "../../ui/Entrant";
import { Position } from "../../ui/Position";
import styles from "./RunningOrder.module.css";

interface Props {
  finishers: string[];
  retired: string[];
  /** What each car scores; empty until the race is imagined. */
  classified: readonly Classified[];
  onChange(finishers: string[]): void;
}

/** Cars that can be dragged into order, or moved by buttons for a keyboard. */
export function RunningOrder(props: Props): ReactNode {
  const { finishers, retired, onChange } = props;
  const sensors = useSensors(useSensor(PointerSensor));
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      onDragEnd={({ active, over }) => {
        const [from, to] = [finishers.indexOf(`${active.id}`), finishers.indexOf(`${over?.id}`)];
        if (to >= 0 && to !== from) onChange(arrayMove(finishers, from, to));
      }}
    >
      <SortableContext items={finishers} strategy={verticalListSortingStrategy}>
        <ol className="plain-list" aria-label="Finishing order">
          {[...finishers, ...retired].map((id) => (
            <Car key={id} id={id} {...props} />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}

function Car({ id, finishers, classified, onChange }: Props & { id: string }): ReactNode {
  const { season, colourOf } = useSeason();
  const index = finishers.indexOf(id);
  const hasRetired = index < 0;
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({
    id,
    disabled: { draggable: hasRetired, droppable: hasRetired },
  });
  const name = driverName(season, id);
  const result = classified.find(({ driverId }) => driverId === id);
  const move = (by: number) => ({
    // Not `disabled`, which would drop the keyboard's focus as a car reaches either end.
    busy: hasRetired || finishers[index + by] === undefined,
    onClick: () => onChange(arrayMove(finishers, index, index + by)),
  });

  return (
    <li
      ref={setNodeRef}
      className={styles.car}
      data-dragging={isDragging}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
    >
      <span className={styles.handle} data-movable={!hasRetired} {...listeners}>
        <GripVertical aria-hidden />
        <Position value={hasRetired ? STATUS_CODES.retired : index + 1} medal={result !== undefined} />
      </span>
      <Livery
        colour={colourOf(id)}
        detail={result && `${counted(result.points, "point")}${result.swap ? " after the swap" : ""}`}
      >
        {name}
      </Livery>
      <IconButton icon={ArrowUp} label={`Move ${name} up`} {...move(-1)} />
      <IconButton icon={ArrowDown} label={`Move ${name} down`} {...move(1)} />
      {/* Where retirements score, retiring is the same as finishing last. */}
      {(hasRetired || !season.options.retirementsScore) && (
        <IconButton
          icon={Ban}
          label={`${name} retires`}
          aria-pressed={hasRetired}
          onClick={() => onChange(hasRetired ? [...finishers, id] : finishers.toSpliced(index, 1))}
        />
      )}
    </li>
  );
}
