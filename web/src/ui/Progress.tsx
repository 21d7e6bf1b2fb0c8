/** `value` runs from 0 to 1. Without one, it only shows that something is going on. */
export function Progress({ label, value }: { label: string; value?: number }) {
  const percent = value === undefined ? undefined : Math.round(value * 100);
  return (
    <div class="progress" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style={percent === undefined ? undefined : { width: `${percent}%` }} />
    </div>
  );
}
