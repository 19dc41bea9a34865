import * as Dialog from '@radix-ui/react-dialog';

export const Host = ({ report, children }) => (
  <Dialog.Root open onOpenChange={() => report('close')}>
    <Dialog.Portal>
      <Dialog.Overlay style={{ position: 'fixed', inset: 0 }} />
      <Dialog.Content className="middle" aria-describedby={undefined}>
        <Dialog.Title>A game</Dialog.Title>
        {children}
      </Dialog.Content>
    </Dialog.Portal>
  </Dialog.Root>
);
