import { linkHorizontal, linkVertical } from 'd3-shape';
import { useEffect, useRef, useState } from 'react';
import styles from './Wires.module.css';

export interface Wire {
  from: string;
  to: string;
  hostile: boolean;
}

type Point = [number, number];

function route(from: DOMRect, to: DOMRect, frame: DOMRect): { path: string; end: Point } {
  const at = (x: number, y: number): Point => [x - frame.left, y - frame.top];
  const [across, down] = [
    (box: DOMRect) => box.top + box.height / 2,
    (box: DOMRect) => box.left + box.width / 2,
  ];
  const isBeside = to.top < from.bottom && from.top < to.bottom;
  // Tiers run left to right on a wide screen and top to bottom on a narrow one.
  const isSideways = isBeside || (frame.width > frame.height && to.left >= from.right);
  const isBack = isSideways ? to.left < from.left : to.top < from.top;
  const [source, target] = isSideways
    ? [
        at(isBack ? from.left : from.right, across(from)),
        at(isBack ? to.right : to.left, across(to)),
      ]
    : [at(down(from), isBack ? from.top : from.bottom), at(down(to), isBack ? to.bottom : to.top)];
  return {
    path: (isSideways ? linkHorizontal() : linkVertical())({ source, target }) ?? '',
    end: target,
  };
}

/** Joins the boxes marked `data-node` in its parent, wherever the layout has put them. */
export function Wires({ wires }: { wires: readonly Wire[] }) {
  const svg = useRef<SVGSVGElement>(null);
  const [drawn, setDrawn] = useState<(ReturnType<typeof route> & Wire)[]>([]);
  useEffect(() => {
    const frame = svg.current?.parentElement;
    if (!frame) return;
    const nodes = [...frame.querySelectorAll<HTMLElement>('[data-node]')];
    const box = (id: string) =>
      nodes.find(({ dataset }) => dataset.node === id)?.getBoundingClientRect();
    const observer = new ResizeObserver(() =>
      setDrawn(
        wires.flatMap((wire) => {
          const [from, to] = [box(wire.from), box(wire.to)];
          return from && to ? [{ ...wire, ...route(from, to, frame.getBoundingClientRect()) }] : [];
        }),
      ),
    );
    for (const each of [frame, ...nodes]) observer.observe(each);
    return () => observer.disconnect();
  }, [wires]);
  return (
    <svg ref={svg} className={styles.wires} aria-hidden="true">
      {drawn
        .toSorted((a, b) => Number(a.hostile) - Number(b.hostile))
        .map(({ from, to, path, end, hostile }) => (
          <g key={`${from} ${to}`} data-hostile={hostile}>
            <path d={path} />
            <circle cx={end[0]} cy={end[1]} r={3.5} />
          </g>
        ))}
    </svg>
  );
}
