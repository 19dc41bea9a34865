export default function Page() {
  return <p>No game</p>;
}
