interface SearchProps {
  label: string;
  sought: string;
  onSought(sought: string): void;
}

export function Search({ label, sought, onSought }: SearchProps) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={sought}
      onInput={(event) => onSought(event.currentTarget.value)}
    />
  );
}
